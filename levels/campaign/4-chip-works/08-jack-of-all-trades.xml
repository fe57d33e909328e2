<?xml version="1.0" encoding="UTF-8"?>
<!-- Three orders and one assembler: have each berth ready before the assembler is free. -->
<level format="1" id="jack-of-all-trades" name="Jack of All Trades">
  <briefing>
    Three clients, three products, and one assembler, whose name is Jack. Jack should never be seen
    waiting. While he works on one order, lay the table for the next.
  </briefing>

  <floor width="20" height="13" theme="cleanroom">
    <map>
      .........#..........
      .........#..........
      .........#..........
      .........#..........
      .........#..........
      .........#..........
      .........#..........
      ....................
      ....................
      ####............####
      ....................
      ....................
      ....................
    </map>
    <start at="8,9"/>
    <intake at="0,3" item="sand" every="2"/>
    <intake at="7,0" item="coal" every="2"/>
    <intake at="0,5" item="iron" every="2"/>
    <intake at="10,0" item="wafer" every="2"/>
    <intake at="16,0" item="wire" every="2"/>
    <intake at="13,7" item="oil" every="2"/>
    <outtake at="4,0"/>
    <outtake at="13,0"/>
    <worker at="14,6" facing="west" job="refiner"/>
    <rack at="8,12" machine="belt" count="34"/>
    <rack at="5,12" machine="arm" count="8" stack="2"/>
    <rack at="11,12" machine="assembler" count="1"/>
    <rack at="18,12" machine="refiner" count="1"/>

    <prop at="0,0" model="server"/>
    <prop at="1,0" model="server"/>
    <prop at="18,0" model="server"/>
    <prop at="19,0" model="server"/>
    <prop at="2,0" model="microscope"/>
    <prop at="19,3" model="microscope" facing="west"/>
    <prop at="8,6" model="gas-bottles" facing="west"/>
    <prop at="19,8" model="gas-bottles" facing="west"/>
    <prop at="0,7" model="desk" facing="east"/>
    <prop at="0,12" model="plant"/>
    <prop at="19,5" model="plant"/>
    <prop at="0,10" model="vending"/>
    <prop at="1,10" model="cooler"/>
    <prop at="19,10" model="lockers"/>
    <prop at="6,7" model="cone"/>
    <prop at="17,6" model="cone"/>
    <prop at="15,11" model="box"/>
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
  <medals silver="2:35" gold="1:45"/>

  <hint until="configure" machine="assembler" order="2">
    Same berth, new product: set the assembler to steel with {configure}.
  </hint>
  <hint until="lift" machine="assembler" order="3">
    Chips are made next door. Lift the assembler with {lift}, and take it along.
  </hint>

  <solution>
    <belt path="7,0 7,3 6,3"/>
    <belt path="4,1 4,0"/>
    <belt path="0,3 2,3"/>
    <assembler at="4,3" makes="silicon"/>
    <arm at="3,3" facing="east"/>
    <arm at="5,3" facing="west"/>
    <arm at="4,2" facing="north"/>
    <!-- Iron, for the second order. -->
    <arm at="4,4" facing="north"/>
    <belt path="0,5 4,5"/>
    <!-- The other berth, for the third. -->
    <belt path="10,0 10,3 11,3"/>
    <belt path="13,1 13,0"/>
    <belt path="16,0 16,3 15,3"/>
    <belt path="13,7 13,5"/>
    <refiner at="14,6" facing="west"/>
    <wait order="2"/>
    <lift at="4,3"/>
    <assembler at="4,3" makes="steel"/>
    <arm at="12,3" facing="east"/>
    <arm at="13,2" facing="north"/>
    <arm at="14,3" facing="west"/>
    <arm at="13,4" facing="north"/>
    <wait order="3"/>
    <lift at="4,3"/>
    <assembler at="13,3" makes="chip"/>
  </solution>
</level>
