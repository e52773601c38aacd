// Generated from zod by `npm run generate`. Do not edit.
// @ts-nocheck

const accepts0: (value: unknown) => boolean = validate10;
const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"string","enum":["auto","th","en","ja","zh","es"]};

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
return false;
}
if(!((((((data === "auto") || (data === "th")) || (data === "en")) || (data === "ja")) || (data === "zh")) || (data === "es"))){
return false;
}
validate10.errors = vErrors;
return errors === 0;
}

const accepts1: (value: unknown) => boolean = validate11;

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(data.length > 1000){
return false;
}
else {
if(data.length < 1){
return false;
}
}
}
else {
return false;
}
}
validate11.errors = vErrors;
return errors === 0;
}

const accepts2: (value: unknown) => boolean = validate12;

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
return false;
}
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data > 5 || isNaN(data)){
return false;
}
else {
if(data < 1 || isNaN(data)){
return false;
}
}
}
}
validate12.errors = vErrors;
return errors === 0;
}

const accepts3: (value: unknown) => boolean = validate13;

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "boolean"){
return false;
}
validate13.errors = vErrors;
return errors === 0;
}

const accepts4: (value: unknown) => boolean = validate14;

function validate14(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "boolean"){
return false;
}
validate14.errors = vErrors;
return errors === 0;
}

const accepts5: (value: unknown) => boolean = validate15;

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "boolean"){
return false;
}
validate15.errors = vErrors;
return errors === 0;
}

const accepts6: (value: unknown) => boolean = validate16;
const schema17 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"string","enum":["off","remind","ask","auto"]};

function validate16(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
return false;
}
if(!((((data === "off") || (data === "remind")) || (data === "ask")) || (data === "auto"))){
return false;
}
validate16.errors = vErrors;
return errors === 0;
}

const accepts7: (value: unknown) => boolean = validate17;

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
return false;
}
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data > 365 || isNaN(data)){
return false;
}
else {
if(data < 1 || isNaN(data)){
return false;
}
}
}
}
validate17.errors = vErrors;
return errors === 0;
}

import type { ToolDescription } from "@pithead/config-resolver";
import type { HearthConfig } from "./config.js";

export const configDescription: ToolDescription<HearthConfig> = {
  name: "coalhearth",
  notices: {"prefix":"[CoalHearth] ","legacy":"is deprecated but still read"},
  keys: {
    "language": { accepts: accepts0, "default":"auto","choices":["auto","th","en","ja","zh","es"] },
    "journal.outputDirectory": { accepts: accepts1, "default":".claude/coalhearth" },
    "journal.atomicityRetries": { accepts: accepts2, "default":3 },
    "journal.recordPrompts": { accepts: accepts3, "default":true,"rule":{"quieten":[false,true],"privacy":true} },
    "recovery.autoInjectPrompt": { accepts: accepts4, "default":true,"rule":{"quieten":[false,true],"privacy":true} },
    "recovery.stashUnsavedChanges": { accepts: accepts5, "default":true },
    "update.updateMode": { accepts: accepts6, "default":"ask","choices":["off","remind","ask","auto"],"rule":{"quieten":["off","remind","ask","auto"]} },
    "update.updateCheckDays": { accepts: accepts7, "default":14 },
  },
};
