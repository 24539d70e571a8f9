<!-- One turn's active skills, how the router scored each candidate, and any warnings. -->
<script setup lang="ts">
import { formatDiagnostic } from "@petite/runtime";
import { POINTS, type Verdict } from "../verdict";

defineProps<{
  verdict: Verdict;
  number?: number;
  /** The router's rules are the same in every turn, so only one turn gives them. */
  givesRules: boolean;
}>();
</script>

<template>
  <div class="turn">
    <p class="verdict">
      <span v-if="number" class="quiet">Turn {{ number }}. </span>
      <strong>{{ verdict.skills.length ? `Active: ${verdict.skills.join(", ")}.` : "No skill is active." }}</strong>
      {{ verdict.reason }}
    </p>
    <template v-if="verdict.routing?.candidates.length">
      <table class="routing" aria-label="The router's candidates">
        <thead>
          <tr><th>Candidate</th><th>Score</th><th>Made of</th><th>Priority</th></tr>
        </thead>
        <tbody>
          <tr v-for="{ name, score, priority, sum } in verdict.routing.candidates" :key="name" :class="{ winner: name === verdict.routing.winner }">
            <td>{{ name }}</td><td>{{ score }}</td><td>{{ sum.join(" + ") || "no match" }}</td><td>{{ priority }}</td>
          </tr>
        </tbody>
      </table>
    </template>
    <template v-if="verdict.routing && givesRules">
      <p class="quiet">
        Only skills with <code>when_to_use</code> are scored: {{ POINTS.trigger }} for each trigger
        that the prompt holds whole, and {{ POINTS.word }} for each long word of any other trigger.
        Priority breaks a tie.
      </p>
      <p v-for="{ name, reason } in verdict.routing.passedOver" :key="name" class="quiet passed-over">
        Passed over: <strong>{{ name }}</strong> {{ reason }}
      </p>
    </template>
    <pre v-for="(diagnostic, at) in verdict.diagnostics" :key="at" class="problem" :class="diagnostic.severity">{{ diagnostic.severity === "error" ? "skipping" : "warning:" }} {{ formatDiagnostic(diagnostic) }}</pre>
  </div>
</template>
