<?xml version="1.0" encoding="UTF-8"?>
<!-- Lay a belt from the blue door to the green one. -->
<level format="1" id="first-day" name="First Day">
  <briefing>
    Welcome to Pinewood Mill! Until today, Otto carried every log across this room on his back. Otto's
    back would like a word. Lay a belt from the blue door to the green one.
  </briefing>

  <floor width="10" height="7" theme="sawmill">
    <start at="6,5"/>
    <intake at="0,3" item="log" every="2"/>
    <outtake at="9,3"/>
    <rack at="2,5" machine="belt" count="16"/>

    <prop at="0,0" model="log-pile"/>
    <prop at="1,0" model="log-pile"/>
    <prop at="0,1" model="log-pile" facing="east"/>
    <prop at="3,0" model="sawhorse"/>
    <prop at="5,0" model="workbench"/>
    <prop at="7,0" model="lockers"/>
    <prop at="8,0" model="cooler"/>
    <prop at="9,0" model="plant"/>
    <prop at="0,6" model="plant"/>
    <prop at="9,6" model="pallets" facing="west"/>
    <prop at="8,5" model="cone"/>
    <prop at="7,6" model="cone"/>
    <prop at="2,1" model="box"/>
  </floor>

  <order time="1:30">
    <deliver item="log" count="8"/>
  </order>
  <medals silver="1:00" gold="0:39"/>

  <hint until="walk">Walk with {walk}.</hint>
  <hint until="take" machine="belt" at="2,5">Go to the rack and take the reel of belt with {take}.</hint>
  <hint until="place" machine="belt" at="0,3">
    Start on this blue tile. Hold {place} down, and go all the way to the green door.
  </hint>
  <hint until="deliver" at="9,3">
    The belt has to get here without a gap. {undo} takes back a slip.
  </hint>
  <hint until="fast-forward">It works! Hurry the logs along with {fast-forward}.</hint>

  <solution>
    <belt path="0,3 9,3"/>
  </solution>
</level>
