<?xml version="1.0" encoding="UTF-8"?>
<!-- Choose the deposit with the shortest belt, which is not the one nearest the door. -->
<level format="1" id="the-long-way-round" name="The Long Way Round">
  <briefing>
    Welcome to Grey Hollow, where nothing comes in by the door and everything comes out of the floor.
    The old hands swear by the seam in the gallery: "three steps from the lorry". They do not count the
    wall. You are quick, and belts are not.
  </briefing>

  <floor width="20" height="12" theme="quarry">
    <map>
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ........##########..
      ........#...........
      ........#...........
      ........#...........
    </map>
    <start at="12,4"/>
    <outtake at="6,11"/>
    <deposit at="9,11" to="10,9" item="stone"/>
    <deposit at="0,6" to="2,4" item="stone"/>
    <deposit at="2,11" to="3,10" item="coal"/>
    <rack at="11,0" machine="miner" count="1"/>
    <rack at="14,0" machine="slicer" count="1"/>
    <rack at="17,0" machine="press" count="1"/>
    <rack at="8,0" machine="belt" count="36"/>

    <prop at="0,11" model="boulder"/>
    <prop at="0,10" model="boulder"/>
    <prop at="0,2" model="boulder"/>
    <prop at="0,0" model="boulder"/>
    <prop at="1,0" model="boulder"/>
    <prop at="13,11" model="boulder"/>
    <prop at="19,11" model="boulder"/>
    <prop at="14,11" model="mine-cart" facing="east"/>
    <prop at="15,11" model="mine-cart" facing="east"/>
    <prop at="11,11" model="lamp"/>
    <prop at="19,5" model="lamp"/>
    <prop at="4,0" model="sacks"/>
    <prop at="5,0" model="sacks"/>
    <prop at="19,3" model="workbench" facing="west"/>
    <prop at="19,2" model="toolchest" facing="west"/>
    <prop at="17,5" model="cone"/>
    <prop at="16,4" model="cone"/>
    <prop at="0,8" model="barrel"/>
    <prop at="19,0" model="box"/>
  </floor>

  <order time="1:25">
    <deliver item="sand" count="4"/>
  </order>
  <medals silver="0:55" gold="0:35"/>

  <hint until="place" machine="miner">
    A miner digs the deposit that it stands on. Pick the grey stone with the shortest way to the door.
  </hint>
  <hint until="deliver" at="6,11">
    Start a belt in front of the miner. Stone is sliced into gravel, and gravel is pressed into sand.
  </hint>

  <solution>
    <miner at="2,6" facing="east"/>
    <slicer at="4,5" facing="south"/>
    <belt path="3,6 6,6 6,11"/>
    <press at="7,9" facing="west"/>
  </solution>
</level>
