<!-- What the agent decided: the active skill, the router's scores, and any warnings. -->
<script setup lang="ts">
import { formatDiagnostic } from "@petite/runtime/diagnostics";
import type { Preview } from "../playground/preview";

defineProps<{ preview: Preview }>();
</script>

<template>
  <section class="panel decision">
    <h2>What the agent decided</h2>
    <p class="verdict" role="status">
      <template v-if="preview.verdict">
        <strong>{{ preview.verdict.skills.length ? `Active: ${preview.verdict.skills.join(", ")}.` : "No skill is active." }}</strong>
        {{ preview.verdict.reason }}
      </template>
      <strong v-else>It {{ preview.error ? "stops" : "answers by itself" }}, and sends no request.</strong>
    </p>
    <pre v-if="preview.error" class="problem">error: {{ preview.error }}</pre>
    <pre v-if="preview.reply" class="reply">{{ preview.reply }}</pre>
    <table v-if="preview.routing" class="routing" aria-label="The router's candidates">
      <thead>
        <tr><th>Candidate</th><th>Score</th><th>Priority</th><th>Matched</th></tr>
      </thead>
      <tbody>
        <tr v-for="{ name, score, priority, matched } in preview.routing.candidates" :key="name" :class="{ winner: name === preview.routing.winner }">
          <td>{{ name }}</td><td>{{ score }}</td><td>{{ priority }}</td><td>{{ matched.join(", ") || "nothing" }}</td>
        </tr>
      </tbody>
    </table>
    <pre v-for="(diagnostic, at) in preview.diagnostics" :key="at" class="problem" :class="diagnostic.severity">{{ diagnostic.severity === "error" ? "skipping" : "warning:" }} {{ formatDiagnostic(diagnostic) }}</pre>
    <pre v-if="preview.status.length" class="status">{{ preview.status.join("\n") }}</pre>
  </section>
</template>
