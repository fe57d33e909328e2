<?xml version="1.0" encoding="UTF-8"?>
<!-- One miner is slow: merge four of them onto one belt. -->
<level format="1" id="every-little-helps" name="Every Little Helps">
  <briefing>
    The council wants a sea wall before the tide comes in, and the tide has not been told to wait. All
    we have left is four scraps of stone. One miner will not do it. Four, on one belt, just might.
  </briefing>

  <floor width="12" height="17" theme="quarry">
    <map>
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ........####
      ........#...
      ........#...
      ............
      ............
      ........#...
    </map>
    <start at="8,8"/>
    <outtake at="0,7"/>
    <deposit at="2,4" item="stone"/>
    <deposit at="3,10" item="stone"/>
    <deposit at="5,3" item="stone"/>
    <deposit at="6,11" item="stone"/>
    <rack at="11,15" machine="miner" count="4"/>
    <rack at="11,6" machine="belt" count="30"/>

    <prop at="0,0" model="boulder"/>
    <prop at="0,1" model="boulder"/>
    <prop at="1,0" model="boulder"/>
    <prop at="1,3" model="boulder"/>
    <prop at="6,2" model="boulder"/>
    <prop at="2,11" model="boulder"/>
    <prop at="5,12" model="boulder"/>
    <prop at="0,16" model="boulder"/>
    <prop at="0,15" model="boulder"/>
    <prop at="1,16" model="boulder"/>
    <prop at="11,0" model="boulder"/>
    <prop at="8,0" model="mine-cart" facing="east"/>
    <prop at="9,0" model="mine-cart" facing="east"/>
    <prop at="0,9" model="lamp"/>
    <prop at="4,0" model="lamp"/>
    <prop at="0,12" model="sacks" facing="east"/>
    <prop at="0,13" model="sacks" facing="east"/>
    <prop at="11,12" model="toolchest"/>
    <prop at="10,16" model="lockers" facing="north"/>
    <prop at="9,4" model="cone"/>
    <prop at="4,14" model="cone"/>
    <prop at="10,2" model="barrel"/>
    <prop at="11,3" model="barrel"/>
  </floor>

  <order time="2:35">
    <deliver item="stone" count="44"/>
  </order>
  <medals silver="1:40" gold="1:05"/>

  <hint until="place" machine="miner">Start with one miner, and a belt to the door.</hint>
  <hint until="place" machine="miner" at="3,7">
    Now add the others. Any number of belts can run into the side of another: they take turns.
  </hint>

  <solution>
    <miner at="6,11" facing="north"/>
    <belt path="6,10 6,7 0,7"/>
    <belt path="3,9 3,8"/>
    <belt path="2,5 2,6"/>
    <belt path="5,4 5,6"/>
    <miner at="3,10" facing="north"/>
    <miner at="5,3" facing="south"/>
    <miner at="2,4" facing="south"/>
  </solution>
</level>
