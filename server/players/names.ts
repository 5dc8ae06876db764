import { randomInt } from "node:crypto";

const ADJECTIVES = (
  "Amber Bold Brave Bright Calm Clever Cosmic Daring Dizzy Eager Fancy Fuzzy Gentle Golden Happy " +
  "Jolly Keen Lucky Lunar Mellow Merry Mighty Neon Nimble Plucky Quick Rapid Solar Sunny Swift"
).split(" ");

const ANIMALS = (
  "Badger Beaver Bison Falcon Ferret Finch Fox Gecko Heron Ibex Koala Lemur Lynx Magpie Marmot " +
  "Moose Narwhal Newt Ocelot Otter Owl Panda Puffin Quokka Raven Robin Tapir Tiger Walrus Wombat"
).split(" ");

export function friendlyName(): string {
  return [ADJECTIVES, ANIMALS].map((words) => words[randomInt(words.length)]).join(" ");
}
