<?xml version="1.0" encoding="UTF-8"?>
<!-- Everything arrives mixed, so keep it circling on a loop while two assemblers help themselves. -->
<level format="1" id="sushi-bar" name="Sushi Bar">
  <briefing>
    The supplier has put everything in one lorry, in no useful order. A belt that ends will choke on
    whatever is not wanted yet. Dot had an idea about that over lunch, watching the little plates go
    round.
  </briefing>

  <floor width="17" height="12" theme="foundry">
    <map>
      ...........#.....
      ...........#.....
      ...........#.....
      ...........#.....
      ...........#.....
      .................
      .................
      ...........#.....
      ...........#.....
      ...........#.....
      ...........#.....
      ...........#.....
    </map>
    <start at="13,6"/>
    <intake at="0,4" item="wire wire wire wire wire wire gear gear gear iron iron iron coal coal coal" every="0.5"/>
    <outtake at="5,0"/>
    <rack at="3,11" machine="belt" count="26"/>
    <rack at="8,11" machine="arm" count="6"/>
    <rack at="15,5" machine="assembler" count="2"/>

    <prop at="0,0" model="crucible"/>
    <prop at="0,1" model="crucible" facing="east"/>
    <prop at="8,0" model="ingots"/>
    <prop at="9,0" model="ingots"/>
    <prop at="10,2" model="anvil" facing="west"/>
    <prop at="0,8" model="drums" facing="east"/>
    <prop at="0,9" model="drums" facing="east"/>
    <prop at="0,11" model="lamp"/>
    <prop at="10,11" model="lamp"/>
    <prop at="13,0" model="vending"/>
    <prop at="14,0" model="cooler"/>
    <prop at="16,1" model="desk" facing="west"/>
    <prop at="16,0" model="plant"/>
    <prop at="16,11" model="plant"/>
    <prop at="16,8" model="lockers" facing="west"/>
    <prop at="16,9" model="lockers" facing="west"/>
    <prop at="5,9" model="cone"/>
    <prop at="13,9" model="cone"/>
    <prop at="12,1" model="box"/>
  </floor>

  <order time="2:35" max-rejects="3">
    <deliver item="motor" count="6"/>
  </order>
  <medals silver="1:40" gold="1:05"/>

  <hint until="place" machine="assembler">
    One assembler makes steel from iron and coal. The other makes motors, and an arm can pass the steel
    across.
  </hint>
  <hint until="deliver" at="2,4">
    Close the belt into a ring. What an arm does not need yet comes round again.
  </hint>

  <solution>
    <belt path="0,4 5,4 5,5 2,5" facing="north"/>
    <assembler at="3,2" makes="steel"/>
    <assembler at="5,2" makes="motor"/>
    <arm at="3,3" facing="north"/>
    <arm at="5,3" facing="north"/>
    <arm at="4,2" facing="east"/>
    <arm at="5,1" facing="north"/>
  </solution>
</level>
