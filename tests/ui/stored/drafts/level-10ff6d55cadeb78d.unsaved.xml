<?xml version="1.0" encoding="UTF-8"?>
<!-- Play it with `rushorder play FILE`. The game shows each change as you save. -->
<level format="1" name="Level">
  <briefing>Logs come in on the left. The client wants planks.</briefing>

  <!-- Tile 0,0 is the north-west corner; x grows east and y grows south.
       Themes: sawmill, quarry, foundry, cleanroom, launch. -->
  <floor width="12" height="8" theme="sawmill">
    <start at="4,5"/>
    <!-- Items arrive at an intake, here a log every 2 seconds, and leave at an outtake. -->
    <intake at="0,3" item="log" every="2"/>
    <outtake at="11,3"/>
    <!-- Racks hold all that the player has to build with. -->
    <rack at="2,7" machine="belt" count="16"/>
    <rack at="6,7" machine="slicer" count="1"/>
    <wall at="3,0"/>
    <prop at="11,0" model="log-pile"/>
  </floor>

  <!-- Add more orders to have them follow one another. -->
  <order time="1:15">
    <deliver item="plank" count="5"/>
  </order>
  <medals silver="0:45" gold="0:33"/>

  <!-- `rushorder verify FILE` has the autopilot build this, to prove that the level can be won. -->
  <solution>
    <slicer at="5,2" facing="south"/>
    <belt path="0,3 11,3"/>
  </solution>
</level>
