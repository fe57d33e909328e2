<?xml version="1.0" encoding="UTF-8"?>
<!-- A fixed line walls the intake off from its door: tunnel under it. -->
<level format="1" id="mind-the-gap" name="Mind the Gap">
  <briefing>
    Rosa's brick line is bolted to the floor, and it runs right between your stone and your lorry. She
    is not moving it, she has counted her stones, and she is holding a very large hammer. Go underneath.
  </briefing>

  <floor width="16" height="12" theme="quarry">
    <map>
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ...........###..
      ...........#....
      ...........#....
      ...........#....
      ...........#....
    </map>
    <start at="7,7"/>
    <intake at="5,0" item="stone" every="2" count="8"/>
    <intake at="0,3" item="stone" every="1.5"/>
    <outtake at="0,6" accepts="brick"/>
    <outtake at="8,0" accepts="sand"/>
    <worker at="6,1" facing="west" job="press"/>
    <rack at="2,11" machine="belt" count="16"/>
    <rack at="5,11" machine="tunnel" count="2"/>
    <rack at="15,6" machine="slicer" count="1"/>
    <rack at="13,11" machine="press" count="2"/>

    <prop at="0,0" model="boulder"/>
    <prop at="1,0" model="boulder"/>
    <prop at="15,0" model="boulder"/>
    <prop at="15,1" model="boulder"/>
    <prop at="14,0" model="boulder"/>
    <prop at="10,0" model="sacks"/>
    <prop at="11,0" model="sacks"/>
    <prop at="0,8" model="pallets" facing="east"/>
    <prop at="0,9" model="pallets" facing="east"/>
    <prop at="3,0" model="lamp"/>
    <prop at="15,4" model="lamp"/>
    <prop at="12,3" model="mine-cart" facing="east"/>
    <prop at="15,11" model="toolchest" facing="west"/>
    <prop at="15,9" model="workbench" facing="west"/>
    <prop at="0,11" model="plant"/>
    <prop at="9,9" model="cone"/>
    <prop at="13,5" model="cone"/>
    <prop at="12,8" model="barrel"/>
  </floor>

  <machines>
    <belt path="5,0 5,6 0,6" fixed="true"/>
  </machines>

  <order time="2:05" max-rejects="1">
    <deliver item="brick" count="5"/>
    <deliver item="sand" count="5"/>
  </order>
  <medals silver="1:20" gold="0:55"/>

  <hint until="place" machine="tunnel" at="4,3">
    A tunnel has two ends. Put the entrance here with {place}, then the exit on the far side.
  </hint>

  <solution>
    <slicer at="1,4" facing="north"/>
    <tunnel at="4,3" to="6,3"/>
    <belt path="0,3 3,3"/>
    <belt path="7,3 8,3 8,0"/>
    <press at="9,2" facing="west"/>
    <press at="6,1" facing="west"/>
  </solution>
</level>
