<?xml version="1.0" encoding="UTF-8"?>
<!-- One miner is slow: merge four of them onto one belt. -->
<level format="1" id="every-little-helps" name="Every Little Helps">
  <briefing>
    The council wants a sea wall before the tide comes in, and the tide has not been told to wait. All
    we have left is four scraps of stone. One miner will not do it. Four, on one belt, just might.
  </briefing>

  <floor width="17" height="12" theme="quarry">
    <map>
      .................
      .................
      .................
      .................
      .................
      .................
      .................
      .................
      ...........###..#
      ...........#.....
      ...........#.....
      ...........#.....
    </map>
    <start at="8,8"/>
    <outtake at="7,0"/>
    <deposit at="4,2" item="stone"/>
    <deposit at="10,3" item="stone"/>
    <deposit at="3,5" item="stone"/>
    <deposit at="11,6" item="stone"/>
    <rack at="15,11" machine="miner" count="4"/>
    <rack at="6,11" machine="belt" count="30"/>

    <prop at="0,0" model="boulder"/>
    <prop at="1,0" model="boulder"/>
    <prop at="0,1" model="boulder"/>
    <prop at="3,1" model="boulder"/>
    <prop at="2,6" model="boulder"/>
    <prop at="11,2" model="boulder"/>
    <prop at="12,5" model="boulder"/>
    <prop at="16,0" model="boulder"/>
    <prop at="15,0" model="boulder"/>
    <prop at="16,1" model="boulder"/>
    <prop at="0,11" model="boulder"/>
    <prop at="0,8" model="mine-cart"/>
    <prop at="0,9" model="mine-cart"/>
    <prop at="9,0" model="lamp"/>
    <prop at="0,4" model="lamp"/>
    <prop at="12,0" model="sacks"/>
    <prop at="13,0" model="sacks"/>
    <prop at="12,11" model="toolchest" facing="east"/>
    <prop at="16,10" model="lockers" facing="west"/>
    <prop at="4,9" model="cone"/>
    <prop at="14,4" model="cone"/>
    <prop at="2,10" model="barrel"/>
    <prop at="3,11" model="barrel"/>
  </floor>

  <order time="2:35">
    <deliver item="stone" count="44"/>
  </order>
  <medals silver="1:40" gold="1:05"/>

  <hint until="place" machine="miner">Start with one miner, and a belt to the door.</hint>
  <hint until="place" machine="miner" at="7,3">
    Now add the others. Any number of belts can run into the side of another: they take turns.
  </hint>

  <solution>
    <miner at="11,6" facing="west"/>
    <belt path="10,6 7,6 7,0"/>
    <belt path="9,3 8,3"/>
    <belt path="5,2 6,2"/>
    <belt path="4,5 6,5"/>
    <miner at="10,3" facing="west"/>
    <miner at="3,5" facing="east"/>
    <miner at="4,2" facing="east"/>
  </solution>
</level>
