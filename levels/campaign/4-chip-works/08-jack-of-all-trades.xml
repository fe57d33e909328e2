<?xml version="1.0" encoding="UTF-8"?>
<!-- Three orders and one assembler: have each berth ready before the assembler is free. -->
<level format="1" id="jack-of-all-trades" name="Jack of All Trades">
  <briefing>
    Three clients, three products, and one assembler, whose name is Jack. Jack should never be seen
    waiting. While he works on one order, lay the table for the next.
  </briefing>

  <floor width="20" height="13" theme="cleanroom">
    <map>
      ....................
      ....................
      ....................
      ####............####
      ....................
      ....................
      .........#..........
      .........#..........
      .........#..........
      .........#..........
      .........#..........
      .........#..........
      .........#..........
    </map>
    <start at="8,3"/>
    <intake at="0,9" item="sand" every="2"/>
    <intake at="7,12" item="coal" every="2"/>
    <intake at="0,7" item="iron" every="2"/>
    <intake at="10,12" item="wafer" every="2"/>
    <intake at="16,12" item="wire" every="2"/>
    <intake at="13,5" item="oil" every="2"/>
    <outtake at="4,12"/>
    <outtake at="13,12"/>
    <worker at="14,6" facing="west" job="refiner"/>
    <rack at="8,0" machine="belt" count="34"/>
    <rack at="5,0" machine="arm" count="8" stack="2"/>
    <rack at="11,0" machine="assembler" count="1"/>
    <rack at="18,0" machine="refiner" count="1"/>

    <prop at="0,12" model="server" facing="north"/>
    <prop at="1,0" model="server"/>
    <prop at="18,12" model="server" facing="north"/>
    <prop at="19,12" model="server" facing="north"/>
    <prop at="2,0" model="microscope"/>
    <prop at="19,9" model="microscope" facing="west"/>
    <prop at="8,6" model="gas-bottles" facing="west"/>
    <prop at="19,4" model="gas-bottles" facing="west"/>
    <prop at="0,5" model="desk" facing="east"/>
    <prop at="0,0" model="plant"/>
    <prop at="19,7" model="plant"/>
    <prop at="0,2" model="vending" facing="north"/>
    <prop at="1,2" model="cooler" facing="north"/>
    <prop at="19,2" model="lockers" facing="north"/>
    <prop at="6,5" model="cone"/>
    <prop at="17,6" model="cone"/>
    <prop at="15,1" model="box"/>
  </floor>

  <order time="1:40">
    <deliver item="silicon" count="8"/>
  </order>
  <order time="1:05">
    <deliver item="steel" count="7"/>
  </order>
  <order time="1:20">
    <deliver item="chip" count="6"/>
  </order>
  <medals silver="2:35" gold="1:29"/>

  <hint until="configure" machine="assembler" order="2">
    Same berth, new product: set the assembler to steel with {configure}.
  </hint>
  <hint until="lift" machine="assembler" order="3">
    Chips are made next door. Lift the assembler with {lift}, and take it along.
  </hint>

  <solution>
    <belt path="7,12 7,9 6,9"/>
    <belt path="4,11 4,12"/>
    <belt path="0,9 2,9"/>
    <assembler at="4,9" makes="silicon"/>
    <arm at="3,9" facing="east"/>
    <arm at="5,9" facing="west"/>
    <arm at="4,10" facing="south"/>
    <!-- Iron, for the second order. -->
    <arm at="4,8" facing="south"/>
    <belt path="0,7 4,7"/>
    <!-- The other berth, for the third. -->
    <belt path="10,12 10,9 11,9"/>
    <belt path="13,11 13,12"/>
    <belt path="16,12 16,9 15,9"/>
    <belt path="13,5 13,7"/>
    <refiner at="14,6" facing="west"/>
    <wait order="2"/>
    <lift at="4,9"/>
    <assembler at="4,9" makes="steel"/>
    <arm at="12,9" facing="east"/>
    <arm at="13,10" facing="south"/>
    <arm at="14,9" facing="west"/>
    <arm at="13,8" facing="south"/>
    <wait order="3"/>
    <lift at="4,9"/>
    <assembler at="13,9" makes="chip"/>
  </solution>
</level>
