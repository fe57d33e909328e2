<?xml version="1.0" encoding="UTF-8"?>
<!-- Twelve robots on one generator all work at half speed: a second one is worth the walk. -->
<level format="1" id="brownout" name="Brownout">
  <briefing>
    The lights dip whenever somebody uses the kettle. One generator feeds six robots, we have nine, and
    you are about to plug in three more. There is a spare generator at the very back of the stores. Is
    it worth the walk?
  </briefing>

  <floor width="23" height="14" theme="cleanroom" power="true">
    <map>
      .................#.....
      .................#.....
      .................#.....
      .................#.....
      .................#.....
      .................#.....
      .................#.....
      .................#.....
      .................###...
      .......................
      .......................
      #####..................
      .......................
      .......................
    </map>
    <start at="11,9"/>
    <intake at="0,2" item="stone" every="2"/>
    <intake at="0,3" item="stone" every="2"/>
    <intake at="9,0" item="oil" every="2"/>
    <intake at="11,0" item="oil" every="2"/>
    <intake at="13,0" item="oil" every="2"/>
    <outtake at="5,0" accepts="glass"/>
    <outtake at="7,0" accepts="plastic"/>
    <deposit at="3,7" to="4,9" item="coal"/>
    <worker at="10,1" facing="west" job="refiner"/>
    <worker at="12,1" facing="west" job="refiner"/>
    <worker at="14,1" facing="west" job="refiner"/>
    <rack at="13,13" machine="refiner" count="3"/>
    <rack at="21,1" machine="generator" count="1"/>
    <rack at="9,13" machine="arm" count="1"/>
    <rack at="7,13" machine="miner" count="1"/>
    <rack at="11,13" machine="pylon" count="2" stack="2"/>

    <prop at="0,5" model="server" facing="east"/>
    <prop at="0,6" model="server" facing="east"/>
    <prop at="16,3" model="server" facing="west"/>
    <prop at="16,4" model="server" facing="west"/>
    <prop at="16,0" model="gas-bottles"/>
    <prop at="18,0" model="gas-bottles"/>
    <prop at="22,0" model="crates"/>
    <prop at="22,4" model="crates" facing="west"/>
    <prop at="18,5" model="crates" facing="east"/>
    <prop at="18,6" model="crates" facing="east"/>
    <prop at="0,0" model="microscope"/>
    <prop at="0,12" model="vending"/>
    <prop at="1,12" model="cooler"/>
    <prop at="0,13" model="plant"/>
    <prop at="22,13" model="plant"/>
    <prop at="22,10" model="desk" facing="west"/>
    <prop at="14,7" model="cone"/>
    <prop at="19,11" model="cone"/>
    <prop at="20,3" model="box"/>
    <prop at="21,6" model="box"/>
  </floor>

  <machines>
    <!-- Glass. -->
    <belt path="0,2 5,2 5,0" fixed="true"/>
    <slicer at="2,1" facing="south" fixed="true"/>
    <press at="3,1" facing="south" fixed="true"/>
    <refiner at="4,1" facing="south" fixed="true"/>
    <belt path="0,3 5,3" facing="north" fixed="true"/>
    <slicer at="2,4" facing="north" fixed="true"/>
    <press at="3,4" facing="north" fixed="true"/>
    <refiner at="4,4" facing="north" fixed="true"/>
    <!-- Plastic. -->
    <belt path="13,0 13,2 7,2 7,0" fixed="true"/>
    <belt path="11,0 11,1" fixed="true"/>
    <belt path="9,0 9,1" fixed="true"/>
    <!-- Power, and three presses that draw it for nothing. -->
    <miner at="4,7" facing="east" fixed="true"/>
    <arm at="5,7" facing="east" fixed="true"/>
    <generator at="6,7" fixed="true"/>
    <pylon at="5,4" fixed="true"/>
    <pylon at="8,5" fixed="true"/>
    <pylon at="11,4" fixed="true"/>
    <press at="9,6" facing="south" fixed="true"/>
    <press at="10,6" facing="south" fixed="true"/>
    <press at="11,6" facing="south" fixed="true"/>
  </machines>

  <order time="2:25">
    <deliver item="glass" count="24"/>
    <deliver item="plastic" count="24"/>
  </order>
  <medals silver="1:35" gold="1:00"/>

  <hint until="place" machine="generator" at="21,1">
    Every robot draws one unit, busy or not, and a generator gives six. A network that is short slows
    them all.
  </hint>

  <solution>
    <generator at="6,8"/>
    <miner at="4,8" facing="east"/>
    <arm at="5,8" facing="east"/>
    <refiner at="10,1" facing="west"/>
    <refiner at="12,1" facing="west"/>
    <refiner at="14,1" facing="west"/>
  </solution>
</level>
