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
const schema12 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"string","enum":["off","auto","on"]};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
return false;
}
if(!(((data === "off") || (data === "auto")) || (data === "on"))){
return false;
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
if(data > 100 || isNaN(data)){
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
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
return false;
}
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data > 50 || isNaN(data)){
return false;
}
else {
if(data < 1 || isNaN(data)){
return false;
}
}
}
}
validate13.errors = vErrors;
return errors === 0;
}

const accepts4: (value: unknown) => boolean = validate14;

function validate14(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
return false;
}
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data > 64 || isNaN(data)){
return false;
}
else {
if(data < 0 || isNaN(data)){
return false;
}
}
}
}
validate14.errors = vErrors;
return errors === 0;
}

const accepts5: (value: unknown) => boolean = validate15;
const schema16 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"string","enum":["off","remind","ask","auto"]};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
return false;
}
if(!((((data === "off") || (data === "remind")) || (data === "ask")) || (data === "auto"))){
return false;
}
validate15.errors = vErrors;
return errors === 0;
}

const accepts6: (value: unknown) => boolean = validate16;

function validate16(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
validate16.errors = vErrors;
return errors === 0;
}

const accepts7: (value: unknown) => boolean = validate17;
const schema18 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"string","enum":["claude-code","codex","gemini-cli","copilot-cli"]};

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
return false;
}
if(!((((data === "claude-code") || (data === "codex")) || (data === "gemini-cli")) || (data === "copilot-cli"))){
return false;
}
validate17.errors = vErrors;
return errors === 0;
}

const accepts8: (value: unknown) => boolean = validate18;

function validate18(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(data.length < 1){
return false;
}
}
else {
return false;
}
}
validate18.errors = vErrors;
return errors === 0;
}

const accepts9: (value: unknown) => boolean = validate19;

function validate19(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(data.length < 1){
return false;
}
}
else {
return false;
}
}
validate19.errors = vErrors;
return errors === 0;
}

const accepts10: (value: unknown) => boolean = validate20;

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
return false;
}
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data > 256 || isNaN(data)){
return false;
}
else {
if(data < 1 || isNaN(data)){
return false;
}
}
}
}
validate20.errors = vErrors;
return errors === 0;
}

const accepts11: (value: unknown) => boolean = validate21;

function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
const _errs1 = errors;
if(typeof key0 !== "string"){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
var valid0 = _errs1 === errors;
if(!valid0){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
validate21.errors = vErrors;
return false;
break;
}
}
if(valid0){
for(const key1 in data){
let data0 = data[key1];
const _errs4 = errors;
if(errors === _errs4){
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
let missing0;
if(((data0.input === undefined) && (missing0 = "input")) || ((data0.output === undefined) && (missing0 = "output"))){
return false;
}
else {
if(data0.input !== undefined){
let data1 = data0.input;
const _errs6 = errors;
if(errors === _errs6){
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 < 0 || isNaN(data1)){
return false;
}
}
else {
return false;
}
}
var valid2 = _errs6 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data0.output !== undefined){
let data2 = data0.output;
const _errs8 = errors;
if(errors === _errs8){
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 < 0 || isNaN(data2)){
return false;
}
}
else {
return false;
}
}
var valid2 = _errs8 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data0.cacheRead !== undefined){
let data3 = data0.cacheRead;
const _errs10 = errors;
if(errors === _errs10){
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 < 0 || isNaN(data3)){
return false;
}
}
else {
return false;
}
}
var valid2 = _errs10 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data0.cacheWrite !== undefined){
let data4 = data0.cacheWrite;
const _errs12 = errors;
if(errors === _errs12){
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 < 0 || isNaN(data4)){
return false;
}
}
else {
return false;
}
}
var valid2 = _errs12 === errors;
}
else {
var valid2 = true;
}
}
}
}
}
}
else {
return false;
}
}
var valid1 = _errs4 === errors;
if(!valid1){
break;
}
}
}
}
else {
return false;
}
}
validate21.errors = vErrors;
return errors === 0;
}

import type { ToolDescription } from "@pithead/config-resolver";
import type { FaceConfig } from "./config.js";

export const configDescription: ToolDescription<FaceConfig> = {
  name: "coalface",
  notices: undefined,
  keys: {
    "language": { accepts: accepts0, "default":"auto","choices":["auto","th","en","ja","zh","es"] },
    "coalfaceMode": { accepts: accepts1, "default":"auto","choices":["off","auto","on"],"rule":{"quieten":["off","auto","on"],"limitedBy":"global"} },
    "bandwidth": { accepts: accepts2, "default":25 },
    "autoFanoutFloor": { accepts: accepts3, "default":4 },
    "maxLocalWorkers": { accepts: accepts4, "default":0 },
    "updateMode": { accepts: accepts5, "default":"ask","choices":["off","remind","ask","auto"],"rule":{"quieten":["off","remind","ask","auto"]} },
    "updateCheckDays": { accepts: accepts6, "default":14 },
    "agent": { accepts: accepts7, "choices":["claude-code","codex","gemini-cli","copilot-cli"],"rule":"global-only" },
    "models.main": { accepts: accepts8, "rule":"global-only" },
    "models.worker": { accepts: accepts9, "rule":"global-only" },
    "platformWidth": { accepts: accepts10, "default":16,"rule":"global-only" },
    "prices": { accepts: accepts11, "default":{},"table":true,"rule":"global-only" },
  },
};
