<?xml version="1.0" encoding="UTF-8"?>
<!-- Nothing to design: read what each stalled machine says, and mend the five faults. -->
<level format="1" id="the-night-shift" name="The Night Shift">
  <briefing>
    The night shift had a party. The motor line was perfect at six o'clock, and now Femi is smelting
    copper by hand in a paper hat. We count five things wrong. Ask the machines: each will tell you what
    it is waiting for.
  </briefing>

  <floor width="19" height="13" theme="foundry">
    <map>
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...............##..
      ...............#...
      ...............#...
      ####...........#...
      ...............#...
    </map>
    <start at="5,7"/>
    <intake at="0,4" item="iron" every="2"/>
    <intake at="14,0" item="copper-ore" every="1"/>
    <intake at="0,9" item="iron" every="2"/>
    <outtake at="8,0"/>
    <deposit at="1,0" to="2,1" item="stone"/>
    <deposit at="12,8" to="13,10" item="coal"/>
    <worker at="15,1" facing="west" job="refiner"/>
    <rack at="1,12" machine="belt" count="6"/>
    <rack at="17,12" machine="refiner" count="1"/>

    <prop at="0,0" model="crucible"/>
    <prop at="17,0" model="crucible"/>
    <prop at="4,0" model="anvil"/>
    <prop at="10,0" model="ingots"/>
    <prop at="11,0" model="ingots"/>
    <prop at="18,3" model="vending" facing="west"/>
    <prop at="18,4" model="cooler" facing="west"/>
    <prop at="18,0" model="drums"/>
    <prop at="6,0" model="lamp"/>
    <prop at="18,9" model="lamp"/>
    <prop at="0,6" model="desk" facing="east"/>
    <prop at="3,6" model="cone"/>
    <prop at="11,6" model="cone"/>
    <prop at="12,1" model="cone"/>
    <prop at="6,11" model="cone"/>
    <prop at="16,5" model="cone"/>
    <prop at="3,1" model="barrel"/>
    <prop at="10,11" model="barrel"/>
    <prop at="13,6" model="barrel"/>
    <prop at="5,2" model="box"/>
    <prop at="11,12" model="box"/>
    <prop at="1,7" model="box"/>
  </floor>

  <machines>
    <!-- Gears. -->
    <belt path="0,4 6,4"/>
    <press at="2,3" facing="south"/>
    <slicer at="4,3" facing="north"/>
    <arm at="7,4" facing="east"/>
    <!-- Wire. -->
    <belt path="14,0 14,4 12,4"/>
    <belt at="11,4" facing="east"/>
    <belt at="10,4" facing="west"/>
    <slicer at="13,3" facing="south"/>
    <arm at="9,4" facing="west"/>
    <!-- Steel. -->
    <belt path="0,9 7,9"/>
    <miner at="2,0" facing="east"/>
    <belt at="11,9" facing="west"/>
    <belt at="9,9" facing="west"/>
    <combiner at="8,9" facing="south"/>
    <belt path="8,8 8,6"/>
    <arm at="17,3" facing="east"/>
    <!-- Motors. -->
    <assembler at="8,4" makes="motor" fixed="true"/>
    <arm at="8,3" facing="north" fixed="true"/>
    <belt path="8,2 8,0" fixed="true"/>
  </machines>

  <order time="2:05">
    <deliver item="motor" count="4"/>
  </order>
  <medals silver="1:25" gold="0:55"/>

  <hint until="rotate" at="4,3">
    Point at a machine, or stand facing it, to hear what is wrong. This one needs turning with {rotate}.
  </hint>

  <solution>
    <refiner at="15,1" facing="west"/>
    <belt at="11,4" facing="west"/>
    <belt at="10,9" facing="west"/>
    <lift at="2,0"/>
    <miner at="12,9" facing="west"/>
    <lift at="4,3"/>
    <slicer at="4,3" facing="south"/>
    <sweep at="6,4"/>
    <lift at="17,3"/>
    <arm at="8,5" facing="north"/>
  </solution>
</level>
