// Generated from zod by `npm run generate`. Do not edit.
// @ts-nocheck

export const sessionBody: (value: unknown) => boolean = validate10;
const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"host":{"type":"string"},"hostName":{"type":"string"},"id":{"type":"string"},"source":{"type":"string","enum":["new","resume","compact","import"]},"process":{"type":"object","properties":{"pid":{"type":"number"},"boot":{"type":"string"},"started":{"type":"string"},"namespace":{"type":"string"}},"required":["pid","boot"]},"attended":{"type":"boolean"},"transcript":{"type":"string"},"resumeCommand":{"type":"string"}},"required":["host","hostName","id"]};

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((((data.host === undefined) && (missing0 = "host")) || ((data.hostName === undefined) && (missing0 = "hostName"))) || ((data.id === undefined) && (missing0 = "id"))){
return false;
}
else {
if(data.host !== undefined){
const _errs1 = errors;
if(typeof data.host !== "string"){
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.hostName !== undefined){
const _errs3 = errors;
if(typeof data.hostName !== "string"){
return false;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.id !== undefined){
const _errs5 = errors;
if(typeof data.id !== "string"){
return false;
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.source !== undefined){
let data3 = data.source;
const _errs7 = errors;
if(typeof data3 !== "string"){
return false;
}
if(!((((data3 === "new") || (data3 === "resume")) || (data3 === "compact")) || (data3 === "import"))){
return false;
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.process !== undefined){
let data4 = data.process;
const _errs9 = errors;
if(errors === _errs9){
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
let missing1;
if(((data4.pid === undefined) && (missing1 = "pid")) || ((data4.boot === undefined) && (missing1 = "boot"))){
return false;
}
else {
if(data4.pid !== undefined){
let data5 = data4.pid;
const _errs11 = errors;
if(!((typeof data5 == "number") && (isFinite(data5)))){
return false;
}
var valid1 = _errs11 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data4.boot !== undefined){
const _errs13 = errors;
if(typeof data4.boot !== "string"){
return false;
}
var valid1 = _errs13 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data4.started !== undefined){
const _errs15 = errors;
if(typeof data4.started !== "string"){
return false;
}
var valid1 = _errs15 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data4.namespace !== undefined){
const _errs17 = errors;
if(typeof data4.namespace !== "string"){
return false;
}
var valid1 = _errs17 === errors;
}
else {
var valid1 = true;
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
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.attended !== undefined){
const _errs19 = errors;
if(typeof data.attended !== "boolean"){
return false;
}
var valid0 = _errs19 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.transcript !== undefined){
const _errs21 = errors;
if(typeof data.transcript !== "string"){
return false;
}
var valid0 = _errs21 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.resumeCommand !== undefined){
const _errs23 = errors;
if(typeof data.resumeCommand !== "string"){
return false;
}
var valid0 = _errs23 === errors;
}
else {
var valid0 = true;
}
}
}
}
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
validate10.errors = vErrors;
return errors === 0;
}

export const headBody: (value: unknown) => boolean = validate11;

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.branch !== undefined){
const _errs1 = errors;
if(typeof data.branch !== "string"){
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.commit !== undefined){
const _errs3 = errors;
if(typeof data.commit !== "string"){
return false;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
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

export const requestBody: (value: unknown) => boolean = validate12;

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.text !== undefined){
if(typeof data.text !== "string"){
return false;
}
}
}
else {
return false;
}
}
validate12.errors = vErrors;
return errors === 0;
}

export const wakeBody: (value: unknown) => boolean = validate13;

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(!(data && typeof data == "object" && !Array.isArray(data))){
return false;
}
}
validate13.errors = vErrors;
return errors === 0;
}

export const asideBody: (value: unknown) => boolean = validate14;

function validate14(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(!(data && typeof data == "object" && !Array.isArray(data))){
return false;
}
}
validate14.errors = vErrors;
return errors === 0;
}

export const filesBody: (value: unknown) => boolean = validate15;

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.files === undefined) && (missing0 = "files")){
return false;
}
else {
if(data.files !== undefined){
let data0 = data.files;
const _errs1 = errors;
if(errors === _errs1){
if(Array.isArray(data0)){
var valid1 = true;
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
const _errs3 = errors;
if(errors === _errs3){
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
let missing1;
if((data1.path === undefined) && (missing1 = "path")){
return false;
}
else {
if(data1.path !== undefined){
const _errs5 = errors;
if(typeof data1.path !== "string"){
return false;
}
var valid2 = _errs5 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data1.size !== undefined){
let data3 = data1.size;
const _errs7 = errors;
if(!((typeof data3 == "number") && (isFinite(data3)))){
return false;
}
var valid2 = _errs7 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data1.mtime !== undefined){
let data4 = data1.mtime;
const _errs9 = errors;
if(!((typeof data4 == "number") && (isFinite(data4)))){
return false;
}
var valid2 = _errs9 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data1.gone !== undefined){
const _errs11 = errors;
if(typeof data1.gone !== "boolean"){
return false;
}
var valid2 = _errs11 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data1.writtenAt !== undefined){
let data6 = data1.writtenAt;
const _errs13 = errors;
if(!((typeof data6 == "number") && (isFinite(data6)))){
return false;
}
var valid2 = _errs13 === errors;
}
else {
var valid2 = true;
}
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
var valid1 = _errs3 === errors;
if(!valid1){
break;
}
}
}
else {
return false;
}
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.bySubagent !== undefined){
const _errs15 = errors;
if(typeof data.bySubagent !== "boolean"){
return false;
}
var valid0 = _errs15 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.began !== undefined){
let data8 = data.began;
const _errs17 = errors;
if(!((typeof data8 == "number") && (isFinite(data8)))){
return false;
}
var valid0 = _errs17 === errors;
}
else {
var valid0 = true;
}
}
}
}
}
else {
return false;
}
}
validate15.errors = vErrors;
return errors === 0;
}

export const commandBody: (value: unknown) => boolean = validate16;
const schema17 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"id":{"type":"string"},"text":{"type":"string"},"state":{"type":"string","enum":["running","returned","failed"]},"detail":{"type":"string"},"failedTests":{"type":"object","properties":{"names":{"type":"array","items":{"type":"string"}},"count":{"type":"number"},"message":{"type":"string"}},"required":["names","count"]},"bySubagent":{"type":"boolean"},"began":{"description":"When its hook began, if the host did not wait: the line may be late.","type":"number"}},"required":["text","state"]};

function validate16(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.text === undefined) && (missing0 = "text")) || ((data.state === undefined) && (missing0 = "state"))){
return false;
}
else {
if(data.id !== undefined){
const _errs1 = errors;
if(typeof data.id !== "string"){
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.text !== undefined){
const _errs3 = errors;
if(typeof data.text !== "string"){
return false;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.state !== undefined){
let data2 = data.state;
const _errs5 = errors;
if(typeof data2 !== "string"){
return false;
}
if(!(((data2 === "running") || (data2 === "returned")) || (data2 === "failed"))){
return false;
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.detail !== undefined){
const _errs7 = errors;
if(typeof data.detail !== "string"){
return false;
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.failedTests !== undefined){
let data4 = data.failedTests;
const _errs9 = errors;
if(errors === _errs9){
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
let missing1;
if(((data4.names === undefined) && (missing1 = "names")) || ((data4.count === undefined) && (missing1 = "count"))){
return false;
}
else {
if(data4.names !== undefined){
let data5 = data4.names;
const _errs11 = errors;
if(errors === _errs11){
if(Array.isArray(data5)){
var valid2 = true;
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
const _errs13 = errors;
if(typeof data5[i0] !== "string"){
return false;
}
var valid2 = _errs13 === errors;
if(!valid2){
break;
}
}
}
else {
return false;
}
}
var valid1 = _errs11 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data4.count !== undefined){
let data7 = data4.count;
const _errs15 = errors;
if(!((typeof data7 == "number") && (isFinite(data7)))){
return false;
}
var valid1 = _errs15 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data4.message !== undefined){
const _errs17 = errors;
if(typeof data4.message !== "string"){
return false;
}
var valid1 = _errs17 === errors;
}
else {
var valid1 = true;
}
}
}
}
}
else {
return false;
}
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.bySubagent !== undefined){
const _errs19 = errors;
if(typeof data.bySubagent !== "boolean"){
return false;
}
var valid0 = _errs19 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.began !== undefined){
let data10 = data.began;
const _errs21 = errors;
if(!((typeof data10 == "number") && (isFinite(data10)))){
return false;
}
var valid0 = _errs21 === errors;
}
else {
var valid0 = true;
}
}
}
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
validate16.errors = vErrors;
return errors === 0;
}

export const saidBody: (value: unknown) => boolean = validate17;

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.text === undefined) && (missing0 = "text")){
return false;
}
else {
if(data.text !== undefined){
if(typeof data.text !== "string"){
return false;
}
}
}
}
else {
return false;
}
}
validate17.errors = vErrors;
return errors === 0;
}

export const summaryBody: (value: unknown) => boolean = validate18;

function validate18(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.text === undefined) && (missing0 = "text")){
return false;
}
else {
if(data.text !== undefined){
if(typeof data.text !== "string"){
return false;
}
}
}
}
else {
return false;
}
}
validate18.errors = vErrors;
return errors === 0;
}

export const copiedBody: (value: unknown) => boolean = validate19;

function validate19(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(!(data && typeof data == "object" && !Array.isArray(data))){
return false;
}
}
validate19.errors = vErrors;
return errors === 0;
}

export const movedBody: (value: unknown) => boolean = validate20;

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.folder === undefined) && (missing0 = "folder")){
return false;
}
else {
if(data.folder !== undefined){
if(typeof data.folder !== "string"){
return false;
}
}
}
}
else {
return false;
}
}
validate20.errors = vErrors;
return errors === 0;
}

export const elsewhereBody: (value: unknown) => boolean = validate21;

function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.root === undefined) && (missing0 = "root")) || ((data.directory === undefined) && (missing0 = "directory"))){
return false;
}
else {
if(data.root !== undefined){
const _errs1 = errors;
if(typeof data.root !== "string"){
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.directory !== undefined){
const _errs3 = errors;
if(typeof data.directory !== "string"){
return false;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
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

export const checklistBody: (value: unknown) => boolean = validate22;
const schema23 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"tasks":{"type":"array","items":{"type":"object","properties":{"text":{"type":"string"},"status":{"type":"string","enum":["todo","in_progress","done"]},"id":{"type":"string"}},"required":["text","status"]}}},"required":["tasks"]};

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.tasks === undefined) && (missing0 = "tasks")){
return false;
}
else {
if(data.tasks !== undefined){
let data0 = data.tasks;
const _errs1 = errors;
if(errors === _errs1){
if(Array.isArray(data0)){
var valid1 = true;
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
const _errs3 = errors;
if(errors === _errs3){
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
let missing1;
if(((data1.text === undefined) && (missing1 = "text")) || ((data1.status === undefined) && (missing1 = "status"))){
return false;
}
else {
if(data1.text !== undefined){
const _errs5 = errors;
if(typeof data1.text !== "string"){
return false;
}
var valid2 = _errs5 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data1.status !== undefined){
let data3 = data1.status;
const _errs7 = errors;
if(typeof data3 !== "string"){
return false;
}
if(!(((data3 === "todo") || (data3 === "in_progress")) || (data3 === "done"))){
return false;
}
var valid2 = _errs7 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data1.id !== undefined){
const _errs9 = errors;
if(typeof data1.id !== "string"){
return false;
}
var valid2 = _errs9 === errors;
}
else {
var valid2 = true;
}
}
}
}
}
else {
return false;
}
}
var valid1 = _errs3 === errors;
if(!valid1){
break;
}
}
}
else {
return false;
}
}
}
}
}
else {
return false;
}
}
validate22.errors = vErrors;
return errors === 0;
}

export const taskBody: (value: unknown) => boolean = validate23;
const schema24 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"id":{"type":"string"},"text":{"type":"string"},"status":{"type":"string","enum":["todo","in_progress","done","deleted"]}},"required":["id"]};

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.id === undefined) && (missing0 = "id")){
return false;
}
else {
if(data.id !== undefined){
const _errs1 = errors;
if(typeof data.id !== "string"){
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.text !== undefined){
const _errs3 = errors;
if(typeof data.text !== "string"){
return false;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.status !== undefined){
let data2 = data.status;
const _errs5 = errors;
if(typeof data2 !== "string"){
return false;
}
if(!((((data2 === "todo") || (data2 === "in_progress")) || (data2 === "done")) || (data2 === "deleted"))){
return false;
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
}
}
}
}
else {
return false;
}
}
validate23.errors = vErrors;
return errors === 0;
}

export const planBody: (value: unknown) => boolean = validate24;

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.text !== undefined){
const _errs1 = errors;
if(typeof data.text !== "string"){
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.path !== undefined){
const _errs3 = errors;
if(typeof data.path !== "string"){
return false;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.proposed !== undefined){
const _errs5 = errors;
if(typeof data.proposed !== "boolean"){
return false;
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
}
}
}
else {
return false;
}
}
validate24.errors = vErrors;
return errors === 0;
}

export const planFilesBody: (value: unknown) => boolean = validate25;
const schema26 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"stamp":{"type":"string"},"editedAt":{"type":"number"},"goal":{"type":"string"},"tasks":{"type":"array","items":{"type":"object","properties":{"text":{"type":"string"},"status":{"type":"string","enum":["todo","in_progress","done"]}},"required":["text","status"]}},"constraints":{"type":"array","items":{"type":"string"}},"steps":{"type":"array","items":{"type":"string"}},"file":{"type":"string"}},"required":["stamp","tasks","constraints"]};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((((data.stamp === undefined) && (missing0 = "stamp")) || ((data.tasks === undefined) && (missing0 = "tasks"))) || ((data.constraints === undefined) && (missing0 = "constraints"))){
return false;
}
else {
if(data.stamp !== undefined){
const _errs1 = errors;
if(typeof data.stamp !== "string"){
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.editedAt !== undefined){
let data1 = data.editedAt;
const _errs3 = errors;
if(!((typeof data1 == "number") && (isFinite(data1)))){
return false;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.goal !== undefined){
const _errs5 = errors;
if(typeof data.goal !== "string"){
return false;
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.tasks !== undefined){
let data3 = data.tasks;
const _errs7 = errors;
if(errors === _errs7){
if(Array.isArray(data3)){
var valid1 = true;
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
let data4 = data3[i0];
const _errs9 = errors;
if(errors === _errs9){
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
let missing1;
if(((data4.text === undefined) && (missing1 = "text")) || ((data4.status === undefined) && (missing1 = "status"))){
return false;
}
else {
if(data4.text !== undefined){
const _errs11 = errors;
if(typeof data4.text !== "string"){
return false;
}
var valid2 = _errs11 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data4.status !== undefined){
let data6 = data4.status;
const _errs13 = errors;
if(typeof data6 !== "string"){
return false;
}
if(!(((data6 === "todo") || (data6 === "in_progress")) || (data6 === "done"))){
return false;
}
var valid2 = _errs13 === errors;
}
else {
var valid2 = true;
}
}
}
}
else {
return false;
}
}
var valid1 = _errs9 === errors;
if(!valid1){
break;
}
}
}
else {
return false;
}
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.constraints !== undefined){
let data7 = data.constraints;
const _errs15 = errors;
if(errors === _errs15){
if(Array.isArray(data7)){
var valid3 = true;
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
const _errs17 = errors;
if(typeof data7[i1] !== "string"){
return false;
}
var valid3 = _errs17 === errors;
if(!valid3){
break;
}
}
}
else {
return false;
}
}
var valid0 = _errs15 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.steps !== undefined){
let data9 = data.steps;
const _errs19 = errors;
if(errors === _errs19){
if(Array.isArray(data9)){
var valid4 = true;
const len2 = data9.length;
for(let i2=0; i2<len2; i2++){
const _errs21 = errors;
if(typeof data9[i2] !== "string"){
return false;
}
var valid4 = _errs21 === errors;
if(!valid4){
break;
}
}
}
else {
return false;
}
}
var valid0 = _errs19 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.file !== undefined){
const _errs23 = errors;
if(typeof data.file !== "string"){
return false;
}
var valid0 = _errs23 === errors;
}
else {
var valid0 = true;
}
}
}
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
validate25.errors = vErrors;
return errors === 0;
}

export const subagentBody: (value: unknown) => boolean = validate26;
const schema27 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"call":{"type":"string"},"id":{"type":"string"},"brief":{"type":"string"},"type":{"type":"string"},"state":{"type":"string","enum":["running","finished","failed","lost","unknown"]},"outcome":{"type":"string"},"output":{"type":"string"}}};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.call !== undefined){
const _errs1 = errors;
if(typeof data.call !== "string"){
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.id !== undefined){
const _errs3 = errors;
if(typeof data.id !== "string"){
return false;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.brief !== undefined){
const _errs5 = errors;
if(typeof data.brief !== "string"){
return false;
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.type !== undefined){
const _errs7 = errors;
if(typeof data.type !== "string"){
return false;
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.state !== undefined){
let data4 = data.state;
const _errs9 = errors;
if(typeof data4 !== "string"){
return false;
}
if(!(((((data4 === "running") || (data4 === "finished")) || (data4 === "failed")) || (data4 === "lost")) || (data4 === "unknown"))){
return false;
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.outcome !== undefined){
const _errs11 = errors;
if(typeof data.outcome !== "string"){
return false;
}
var valid0 = _errs11 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.output !== undefined){
const _errs13 = errors;
if(typeof data.output !== "string"){
return false;
}
var valid0 = _errs13 === errors;
}
else {
var valid0 = true;
}
}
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
validate26.errors = vErrors;
return errors === 0;
}

export const turnEndBody: (value: unknown) => boolean = validate27;

function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.said !== undefined){
const _errs1 = errors;
if(typeof data.said !== "string"){
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.running !== undefined){
let data1 = data.running;
const _errs3 = errors;
if(errors === _errs3){
if(Array.isArray(data1)){
var valid1 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
const _errs5 = errors;
if(typeof data1[i0] !== "string"){
return false;
}
var valid1 = _errs5 === errors;
if(!valid1){
break;
}
}
}
else {
return false;
}
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
}
}
else {
return false;
}
}
validate27.errors = vErrors;
return errors === 0;
}

export const failureBody: (value: unknown) => boolean = validate28;
const schema29 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"cause":{"type":"string","enum":["limit","error"]},"detail":{"type":"string"}},"required":["cause"]};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.cause === undefined) && (missing0 = "cause")){
return false;
}
else {
if(data.cause !== undefined){
let data0 = data.cause;
const _errs1 = errors;
if(typeof data0 !== "string"){
return false;
}
if(!((data0 === "limit") || (data0 === "error"))){
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.detail !== undefined){
const _errs3 = errors;
if(typeof data.detail !== "string"){
return false;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
}
}
}
else {
return false;
}
}
validate28.errors = vErrors;
return errors === 0;
}

export const cancelBody: (value: unknown) => boolean = validate29;

function validate29(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(!(data && typeof data == "object" && !Array.isArray(data))){
return false;
}
}
validate29.errors = vErrors;
return errors === 0;
}

export const endBody: (value: unknown) => boolean = validate30;
const schema31 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"deliberate":{"type":"boolean"},"failure":{"type":"object","properties":{"cause":{"type":"string","enum":["limit","error"]},"detail":{"type":"string"}},"required":["cause"]}}};

function validate30(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.deliberate !== undefined){
const _errs1 = errors;
if(typeof data.deliberate !== "boolean"){
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.failure !== undefined){
let data1 = data.failure;
const _errs3 = errors;
if(errors === _errs3){
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
let missing0;
if((data1.cause === undefined) && (missing0 = "cause")){
return false;
}
else {
if(data1.cause !== undefined){
let data2 = data1.cause;
const _errs5 = errors;
if(typeof data2 !== "string"){
return false;
}
if(!((data2 === "limit") || (data2 === "error"))){
return false;
}
var valid1 = _errs5 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data1.detail !== undefined){
const _errs7 = errors;
if(typeof data1.detail !== "string"){
return false;
}
var valid1 = _errs7 === errors;
}
else {
var valid1 = true;
}
}
}
}
else {
return false;
}
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
}
}
else {
return false;
}
}
validate30.errors = vErrors;
return errors === 0;
}

export const compactedBody: (value: unknown) => boolean = validate31;

function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(!(data && typeof data == "object" && !Array.isArray(data))){
return false;
}
}
validate31.errors = vErrors;
return errors === 0;
}

export const toldBody: (value: unknown) => boolean = validate32;

function validate32(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.subagents === undefined) && (missing0 = "subagents")){
return false;
}
else {
if(data.subagents !== undefined){
let data0 = data.subagents;
const _errs1 = errors;
if(errors === _errs1){
if(Array.isArray(data0)){
var valid1 = true;
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
const _errs3 = errors;
if(!((typeof data1 == "number") && (isFinite(data1)))){
return false;
}
var valid1 = _errs3 === errors;
if(!valid1){
break;
}
}
}
else {
return false;
}
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.recap !== undefined){
const _errs5 = errors;
if(typeof data.recap !== "boolean"){
return false;
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.heirs !== undefined){
let data3 = data.heirs;
const _errs7 = errors;
if(errors === _errs7){
if(Array.isArray(data3)){
var valid2 = true;
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
const _errs9 = errors;
if(errors === _errs9){
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
let missing1;
if(((data4.session === undefined) && (missing1 = "session")) || ((data4.at === undefined) && (missing1 = "at"))){
return false;
}
else {
if(data4.session !== undefined){
const _errs11 = errors;
if(typeof data4.session !== "string"){
return false;
}
var valid3 = _errs11 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data4.at !== undefined){
let data6 = data4.at;
const _errs13 = errors;
if(!((typeof data6 == "number") && (isFinite(data6)))){
return false;
}
var valid3 = _errs13 === errors;
}
else {
var valid3 = true;
}
}
}
}
else {
return false;
}
}
var valid2 = _errs9 === errors;
if(!valid2){
break;
}
}
}
else {
return false;
}
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
}
}
}
}
else {
return false;
}
}
validate32.errors = vErrors;
return errors === 0;
}

export const receivedBody: (value: unknown) => boolean = validate33;

function validate33(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.from === undefined) && (missing0 = "from")){
return false;
}
else {
if(data.from !== undefined){
if(typeof data.from !== "string"){
return false;
}
}
}
}
else {
return false;
}
}
validate33.errors = vErrors;
return errors === 0;
}
