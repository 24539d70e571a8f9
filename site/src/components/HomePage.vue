<!-- What the course builds, how to start, and its stages. -->
<script setup lang="ts">
import { withBase } from "vitepress";
import { firstStage, stages } from "../view/stages";
import AgentMap from "./AgentMap.vue";
import CommandLine from "./CommandLine.vue";
import LevelsPicture from "./LevelsPicture.vue";

const parts = [
  { core: true, title: "The core course", note: "From no skills to all three levels." },
  { core: false, title: "Part two", note: "What a real agent needs beyond the specification." },
];
</script>

<template>
  <main class="home">
    <section class="opening">
      <div>
        <p class="eyebrow">A hands-on course in TypeScript</p>
        <h1>Teach a small agent <em>new skills.</em></h1>
        <p class="lede">
          A skill is a folder with a <code>SKILL.md</code> in it. You build the code that finds one,
          picks it and hands it to a model, in {{ stages.length }} stages. Then you keep the agent.
        </p>
        <p class="ways-in">
          <a class="button primary" :href="withBase(firstStage.link)">Read the first lesson</a>
          <a class="button" :href="withBase('/playground.html')">Open the playground</a>
        </p>
      </div>
      <LevelsPicture />
    </section>

    <section class="band">
      <div>
        <h2>Two commands</h2>
        <p>Run them in a clone of the course. You need no API key: an offline practice model answers until you name a real one.</p>
      </div>
      <div class="commands">
        <div>
          <div class="terminal"><CommandLine command="npm start" /></div>
          <p>Watch every stage work, with the expected output beside the actual.</p>
        </div>
        <div>
          <div class="terminal"><CommandLine command="npm test" /></div>
          <p>Run every test. Then build it yourself, with <code>just start {{ stages[1]?.number }}</code>.</p>
        </div>
      </div>
    </section>

    <section class="band">
      <div>
        <h2>What you will build</h2>
        <p>The code in the lessons is the code that ships. Each stage adds one part to this agent, and each part leads to its lesson.</p>
      </div>
      <AgentMap />
    </section>

    <section v-for="{ core, title, note } in parts" :key="title" class="band">
      <div>
        <h2>{{ title }}</h2>
        <p>{{ note }}</p>
      </div>
      <ol class="syllabus">
        <li v-for="stage in stages.filter((one) => one.core === core)" :key="stage.id">
          <a :href="withBase(stage.link)">
            <span class="stage-number">{{ stage.number }}</span>
            <strong>{{ stage.title }}</strong>
            <span>{{ stage.goal }}</span>
          </a>
        </li>
      </ol>
    </section>
  </main>
</template>
