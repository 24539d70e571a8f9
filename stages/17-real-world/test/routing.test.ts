import { describeSkill, searchSkills } from "@petite/skills";
import { expect, test } from "vitest";
import { route } from "../src/router";

const skill = (when_to_use) => ({ name: "a", description: "About a.", fields: { when_to_use } });
const isRouted = (triggers, prompt) => route(prompt, [skill(triggers)]).winner !== undefined;

test.each([
  "Use when the user wants to deploy a service to production",
  "When deploying, service, or rollback come up",
  "Use for service deploys",
  "Deploying a service to production",
  "Deploying, service checks, and rollbacks",
  "Rolls a release out. Service, too",
  "Putting a new release of anything into production, service",
  "Utiliser pour mettre un service en production",
  "当用户想要部署，服务，或回滚时使用",
  ["release", "The user asks about a service"],
])("the prose %j is shown, and one word of it does not route", (text) => {
  expect(isRouted(text, "add a service class 服务")).toBe(false);
  expect(describeSkill(skill(text))).toBe(`About a. - ${[text].flat().at(-1)}`);
});

test.each([
  ["deploy, service mesh", "add a service class"],
  ["docker helm kubernetes service cluster", "add a service class"],
  ["node.js, for, when", "in Node.js"],
  [["release", "Use when shipping anything"], "cut a release"],
  ["ship, how do I release this", "So how do I release this?"],
  ["deploy\nrelease\nrollback\nship it", "cut a release"],
  ["发布, 部署", "请帮我部署这个项目"],
  ["发布，数据库迁移、回滚", "请做一次数据库迁移"],
  ["deploy", "请帮我deploy这个"],
  ["デプロイ", "本番にデプロイしてください"],
  ["デプロイ", "ﾃﾞﾌﾟﾛｲして"],
  ["배포", "이 프로젝트를 배포해줘"],
  ["deploy", "deploy를 해줘"],
  ["รายงาน", "ช่วยเขียนรายงานให้หน่อย"],
  ["задача", "Создай задачу"],
  ["релиз", "что с релизом?"],
  ["rapor", "Bu raporu hazırla"],
  ["julkaisu", "Tee tästä julkaisun kuvaus"],
  ["تقرير", "اكتب التقرير"],
  ["रिपोर्ट", "रिपोर्टों को देखो"],
  ["ÖPNV", "der ÖPNV"],
])("%j routes %j", (triggers, prompt) => {
  expect(isRouted(triggers, prompt)).toBe(true);
});

test.each([
  ["log", "the catalog"],
  ["speech", "I am speechless"],
  ["speech", "speechless at the café"],
  ["SQL", "some sql"],
  ["ログ", "カタログを見せて"],
  ["部署", "请全部署名"],
  ["лог", "логика"],
  ["port", "la côte portugaise"],
  ["error log", "the log"],
])("%j does not route %j", (triggers, prompt) => {
  expect(isRouted(triggers, prompt)).toBe(false);
});

test("short triggers are not shown to the model", () => {
  expect(describeSkill(skill("speech, keynote address"))).toBe("About a.");
});

const DESCRIPTIONS = [
  "Good data charts",
  "Plans data migrations",
  "Lints Go code",
  "Builds C++ code",
  "翻译文档",
  "本番環境へのデプロイを行う",
  "서비스를 배포합니다",
  "เขียนรายงานประจำเดือน",
  "Создаёт отчёты о продажах",
  "Aylık rapor hazırlar",
  "Écrit les résumés",
];

test.each([
  ["migrate my data", 1],
  ["write Go", 2],
  ["fix my c++ code", 3],
  ["请翻译这个", 4],
  ["デプロイしてください", 5],
  ["배포해줘", 6],
  ["ช่วยทำรายงานหน่อย", 7],
  ["покажи отчётами", 8],
  ["raporlarımızı göster", 9],
  ["un résumé", 10],
  [`${"noise ".repeat(5000)} migrations`, 1],
])("search %#", (query, index) => {
  const skills = DESCRIPTIONS.map((description) => ({ name: "x", description, fields: {} }));
  expect(searchSkills(query, skills)[0]?.skill.description).toBe(DESCRIPTIONS[index]);
});
