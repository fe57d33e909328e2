<?xml version="1.0" encoding="UTF-8"?>
<!-- One node gives to each belt beside it in turn: lead three lines away from its sides. -->
<level format="1" id="spring-of-sand" name="Spring of Sand">
  <briefing>
    The laboratory has invented a box that sand comes out of. They do not know why, and have asked us to
    stop asking. There is only the one, and three clients are waiting. It is very fair: it serves each
    side in turn.
  </briefing>

  <floor width="17" height="13" theme="cleanroom">
    <map>
      ..............###
      ..............###
      ..............###
      .................
      .................
      .................
      .................
      .................
      .................
      ###........###...
      ###........#.....
      ###........#.....
      ###........#.....
    </map>
    <start at="8,8"/>
    <outtake at="0,3" accepts="sand"/>
    <outtake at="3,0" accepts="glass"/>
    <outtake at="6,0" accepts="wafer"/>
    <deposit at="9,2" to="10,4" item="coal"/>
    <worker at="4,1" facing="west" job="refiner"/>
    <rack at="6,12" machine="node" count="1" item="sand"/>
    <rack at="8,12" machine="belt" count="14"/>
    <rack at="4,12" machine="miner" count="1"/>
    <rack at="13,12" machine="combiner" count="1"/>
    <rack at="16,11" machine="slicer" count="1"/>
    <rack at="16,5" machine="refiner" count="1"/>

    <prop at="0,0" model="server"/>
    <prop at="1,0" model="server"/>
    <prop at="0,6" model="server" facing="east"/>
    <prop at="0,7" model="server" facing="east"/>
    <prop at="12,0" model="microscope"/>
    <prop at="15,3" model="microscope"/>
    <prop at="13,0" model="gas-bottles"/>
    <prop at="3,9" model="gas-bottles" facing="east"/>
    <prop at="16,7" model="desk" facing="west"/>
    <prop at="16,3" model="plant"/>
    <prop at="10,12" model="plant"/>
    <prop at="8,0" model="lamp"/>
    <prop at="12,6" model="cone"/>
    <prop at="5,7" model="cone"/>
    <prop at="15,12" model="box"/>
  </floor>

  <order time="2:25">
    <deliver item="sand" count="6"/>
    <deliver item="glass" count="6"/>
    <deliver item="wafer" count="5"/>
  </order>
  <medals silver="1:35" gold="1:00"/>

  <hint until="place" machine="node" at="3,3">
    A node needs no deposit. It feeds every belt beside it that does not face it, so leave room on three
    sides.
  </hint>

  <solution>
    <node at="3,3" item="sand"/>
    <belt path="4,3 5,3"/>
    <belt path="2,3 0,3"/>
    <belt path="3,2 3,0"/>
    <belt path="6,2 6,0"/>
    <belt path="8,3 7,3"/>
    <miner at="9,3" facing="west"/>
    <slicer at="7,1" facing="west"/>
    <combiner at="6,3" facing="south"/>
    <refiner at="4,1" facing="west"/>
  </solution>
</level>
