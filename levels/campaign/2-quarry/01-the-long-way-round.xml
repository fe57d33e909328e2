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
      ........#...........
      ........#...........
      ........#...........
      ........##########..
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
    </map>
    <start at="12,7"/>
    <outtake at="6,0"/>
    <deposit at="9,0" to="10,2" item="stone"/>
    <deposit at="0,5" to="2,7" item="stone"/>
    <deposit at="2,0" to="3,1" item="coal"/>
    <rack at="11,11" machine="miner" count="1"/>
    <rack at="14,11" machine="slicer" count="1"/>
    <rack at="17,11" machine="press" count="1"/>
    <rack at="8,11" machine="belt" count="36"/>

    <prop at="0,0" model="boulder"/>
    <prop at="0,1" model="boulder"/>
    <prop at="0,9" model="boulder"/>
    <prop at="0,11" model="boulder"/>
    <prop at="1,11" model="boulder"/>
    <prop at="13,0" model="boulder"/>
    <prop at="19,0" model="boulder"/>
    <prop at="14,0" model="mine-cart" facing="east"/>
    <prop at="15,0" model="mine-cart" facing="east"/>
    <prop at="11,0" model="lamp"/>
    <prop at="19,6" model="lamp"/>
    <prop at="4,11" model="sacks" facing="north"/>
    <prop at="5,11" model="sacks" facing="north"/>
    <prop at="19,8" model="workbench" facing="west"/>
    <prop at="19,9" model="toolchest" facing="west"/>
    <prop at="17,6" model="cone"/>
    <prop at="16,7" model="cone"/>
    <prop at="0,3" model="barrel"/>
    <prop at="19,11" model="box"/>
  </floor>

  <order time="1:25">
    <deliver item="sand" count="4"/>
  </order>
  <medals silver="0:55" gold="0:35"/>

  <hint until="place" machine="miner">
    A miner digs the deposit that it stands on. Pick the grey stone with the shortest way to the door.
  </hint>
  <hint until="deliver" at="6,0">
    Start a belt in front of the miner. Stone is sliced into gravel, and gravel is pressed into sand.
  </hint>

  <solution>
    <miner at="2,5" facing="east"/>
    <slicer at="4,6" facing="north"/>
    <belt path="3,5 6,5 6,0"/>
    <press at="7,2" facing="west"/>
  </solution>
</level>
