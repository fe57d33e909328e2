<?xml version="1.0" encoding="UTF-8"?>
<!-- One node feeds three lines: it gives to each belt beside it in turn. -->
<level format="1" id="spring-of-sand" name="Spring of Sand">
  <briefing>
    The laboratory has invented a box that sand comes out of. They do not know why, and have asked us to
    stop asking. There is only the one, and three clients are waiting. It is very fair: it serves each
    side in turn.
  </briefing>

  <floor width="13" height="17" theme="cleanroom">
    <map>
      .........####
      .........####
      .........####
      .............
      .............
      .............
      .............
      .............
      .............
      .............
      .............
      .........####
      .........#...
      .........#...
      ###..........
      ###..........
      ###..........
    </map>
    <start at="8,8"/>
    <outtake at="3,0" accepts="sand"/>
    <outtake at="0,3" accepts="glass"/>
    <outtake at="0,6" accepts="wafer"/>
    <deposit at="2,9" to="4,10" item="coal"/>
    <worker at="1,4" facing="north" job="refiner"/>
    <rack at="12,6" machine="node" count="1" item="sand"/>
    <rack at="12,8" machine="belt" count="14"/>
    <rack at="12,4" machine="miner" count="1"/>
    <rack at="12,13" machine="combiner" count="1"/>
    <rack at="11,16" machine="slicer" count="1"/>
    <rack at="5,16" machine="refiner" count="1"/>

    <prop at="0,0" model="server" facing="east"/>
    <prop at="0,1" model="server" facing="east"/>
    <prop at="6,0" model="server"/>
    <prop at="7,0" model="server"/>
    <prop at="0,12" model="microscope" facing="east"/>
    <prop at="3,15" model="microscope" facing="east"/>
    <prop at="0,13" model="gas-bottles" facing="east"/>
    <prop at="9,3" model="gas-bottles"/>
    <prop at="7,16" model="desk" facing="north"/>
    <prop at="3,16" model="plant"/>
    <prop at="12,10" model="plant"/>
    <prop at="0,8" model="lamp"/>
    <prop at="6,12" model="cone"/>
    <prop at="7,5" model="cone"/>
    <prop at="12,15" model="box"/>
  </floor>

  <order time="2:20">
    <deliver item="sand" count="6"/>
    <deliver item="glass" count="6"/>
    <deliver item="wafer" count="5"/>
  </order>
  <medals silver="1:35" gold="0:59"/>

  <hint until="place" machine="node" at="3,3">
    A node needs no deposit. It feeds every belt beside it that does not face it, so leave room on three
    sides.
  </hint>

  <solution>
    <node at="3,3" item="sand"/>
    <belt path="3,4 3,5"/>
    <belt path="3,2 3,0"/>
    <belt path="2,3 0,3"/>
    <belt path="2,6 0,6"/>
    <belt path="3,8 3,7"/>
    <miner at="3,9" facing="north"/>
    <slicer at="1,7" facing="north"/>
    <combiner at="3,6" facing="east"/>
    <refiner at="1,4" facing="north"/>
  </solution>
</level>
