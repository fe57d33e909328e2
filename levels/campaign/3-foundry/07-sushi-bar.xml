<?xml version="1.0" encoding="UTF-8"?>
<!-- Everything arrives mixed, so keep it circling on a loop while two assemblers help themselves. -->
<level format="1" id="sushi-bar" name="Sushi Bar">
  <briefing>
    The supplier has put everything in one lorry, in no useful order, with little to spare.
    Whatever rolls past an arm has to come back. Dot had an idea about that over lunch, watching the
    little plates go round.
  </briefing>

  <floor width="12" height="17" theme="foundry">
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
      #####..#####
      ............
      ............
      ............
      ............
      ............
    </map>
    <start at="5,13"/>
    <intake at="7,0" item="wire wire wire wire wire wire gear gear gear iron iron iron coal coal coal" every="0.5"
            count="45"/>
    <outtake at="11,5"/>
    <rack at="0,3" machine="belt" count="20"/>
    <rack at="0,8" machine="arm" count="6"/>
    <rack at="6,15" machine="assembler" count="2"/>

    <prop at="11,0" model="crucible" facing="west"/>
    <prop at="10,0" model="crucible"/>
    <prop at="11,8" model="ingots" facing="west"/>
    <prop at="11,9" model="ingots" facing="west"/>
    <prop at="9,10" model="anvil" facing="north"/>
    <prop at="3,0" model="drums"/>
    <prop at="2,0" model="drums"/>
    <prop at="0,0" model="lamp"/>
    <prop at="0,10" model="lamp"/>
    <prop at="0,13" model="vending" facing="east"/>
    <prop at="0,14" model="cooler" facing="east"/>
    <prop at="10,16" model="desk" facing="north"/>
    <prop at="11,16" model="plant"/>
    <prop at="0,16" model="plant"/>
    <prop at="3,16" model="lockers" facing="north"/>
    <prop at="2,16" model="lockers" facing="north"/>
    <prop at="2,5" model="cone"/>
    <prop at="2,13" model="cone"/>
    <prop at="10,12" model="box"/>
  </floor>

  <order time="2:35" max-rejects="3">
    <deliver item="motor" count="6"/>
  </order>
  <medals silver="1:40" gold="1:05"/>

  <hint until="place" machine="assembler">
    One assembler makes steel from iron and coal. The other makes motors, and an arm can pass the steel
    across.
  </hint>
  <hint until="deliver" at="7,2">
    Close the belt into a ring. What an arm does not need yet comes round again.
  </hint>

  <solution>
    <belt path="7,0 7,5 6,5 6,2" facing="east"/>
    <assembler at="9,3" makes="steel"/>
    <assembler at="9,5" makes="motor"/>
    <arm at="8,3" facing="east"/>
    <arm at="8,5" facing="east"/>
    <arm at="9,4" facing="south"/>
    <arm at="10,5" facing="east"/>
  </solution>
</level>
