<!-- The three levels of disclosure as a burrow: the deeper a thing lies, the more rarely it is fetched. -->
<script setup lang="ts">
import logo from "../logo.svg";
import { specimen } from "../view/stages";
</script>

<template>
  <figure v-if="specimen" class="burrow">
    <img :src="logo" alt="" width="64" height="64">
    <ol>
      <li class="level-catalog">
        <div class="chamber">
          <p><strong>Level 1: the catalog</strong> <span>in every request</span></p>
          <pre>- {{ specimen.name }}: {{ specimen.description }}</pre>
        </div>
      </li>
      <li class="level-body">
        <div class="chamber">
          <p><strong>Level 2: the body</strong> <span>when the skill is picked</span></p>
          <pre>{{ specimen.body }}</pre>
        </div>
      </li>
      <li class="level-tool-result">
        <div class="chamber">
          <p><strong>Level 3: bundled files</strong> <span>when a tool asks</span></p>
          <pre>{{ specimen.bundled.join("   ") }}</pre>
        </div>
      </li>
    </ol>
    <figcaption>One skill, three levels. The model is sent only as much as it digs for.</figcaption>
  </figure>
</template>
