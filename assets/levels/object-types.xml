<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="player" color="#ffffff"/>
 <objecttype name="checkpoint" color="#2e9e5b"/>
 <objecttype name="exit" color="#2e9e5b"/>
 <objecttype name="secret" color="#9b4dca"/>
 <objecttype name="door" color="#2f6fd0">
  <property name="openedBy" type="string"/>
  <property name="any" type="bool" default="false"/>
 </objecttype>
 <objecttype name="lift" color="#2f6fd0">
  <property name="width" type="float" default="3"/>
  <property name="speed" type="float" default="3"/>
  <property name="pause" type="float" default="1"/>
  <property name="startedBy" type="string"/>
  <property name="returns" type="string" default="always"/>
 </objecttype>
 <objecttype name="ferry" color="#2f6fd0">
  <property name="width" type="float" default="5"/>
  <property name="speed" type="float" default="3"/>
  <property name="pause" type="float" default="1"/>
  <property name="startedBy" type="string"/>
  <property name="returns" type="string" default="always"/>
 </objecttype>
 <objecttype name="plate" color="#2f6fd0">
  <property name="hold" type="float" default="0"/>
  <property name="latch" type="bool" default="false"/>
 </objecttype>
 <objecttype name="column" color="#2f6fd0">
  <property name="damage" type="int" default="40"/>
  <property name="falls" type="string" default="away"/>
  <property name="bridge" type="bool" default="true"/>
 </objecttype>
 <objecttype name="sign" color="#f3e3c3">
  <property name="text" type="string"/>
 </objecttype>
 <objecttype name="landmark" color="#d9803a"/>
 <objecttype name="note" color="#a0a0a4"/>
 <objecttype name="healing" color="#f2c230"/>
 <objecttype name="sprintRefill" color="#f2c230"/>
 <objecttype name="key" color="#f2c230"/>
 <objecttype name="horns" color="#f2c230"/>
 <objecttype name="stormAxe" color="#f2c230"/>
 <objecttype name="minotaur" color="#c0281e"/>
 <objecttype name="centaur" color="#c0281e"/>
 <objecttype name="zeus" color="#c0281e"/>
 <objecttype name="asterion" color="#c0281e"/>
 <objecttype name="cerberus" color="#c0281e"/>
 <objecttype name="skeleton" color="#c0281e"/>
 <objecttype name="rangedSkeleton" color="#c0281e"/>
 <objecttype name="harpy" color="#c0281e"/>
 <objecttype name="rangedHarpy" color="#c0281e"/>
 <objecttype name="cyclops" color="#c0281e"/>
 <objecttype name="medusa" color="#c0281e"/>
 <objecttype name="bull" color="#c0281e"/>
 <objecttype name="bronzeBull" color="#c0281e"/>
 <objecttype name="lancer" color="#c0281e"/>
 <objecttype name="stheno" color="#c0281e"/>
 <objecttype name="giantSkeleton" color="#c0281e"/>
 <objecttype name="quarryBull" color="#c0281e"/>
 <objecttype name="sacredBull" color="#c0281e"/>
 <objecttype name="steed" color="#c0281e"/>
 <objecttype name="automaton" color="#c0281e"/>
 <objecttype name="bronzeHarpy" color="#c0281e"/>
 <objecttype name="stormHarpy" color="#c0281e"/>
 <objecttype name="kingZeus" color="#c0281e"/>
 <objecttype name="thunderBull" color="#c0281e"/>
 <objecttype name="distantZeus" color="#c0281e"/>
</objecttypes>
