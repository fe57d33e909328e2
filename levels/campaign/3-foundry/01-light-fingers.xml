<?xml version="1.0" encoding="UTF-8"?>
<!-- An arm with a filter picks what you need off a line that you may not change. -->
<level format="1" id="light-fingers" name="Light Fingers">
  <briefing>
    Welcome to Cinder Street Foundry. That belt belongs to the warehouse, and we are forbidden to touch
    it. Nobody said anything about the things on it. Meet the arm: it takes only what you tell it to.
  </briefing>

  <floor width="18" height="12" theme="foundry">
    <map>
      ...........#......
      ...........#......
      ...........#......
      ...........###..##
      ..................
      ..................
      ..................
      ..................
      ..................
      ..................
      ..................
      ..................
    </map>
    <start at="6,3"/>
    <intake at="0,6" item="iron coal copper" every="0.7"/>
    <outtake at="2,11" accepts="plate"/>
    <outtake at="6,11" accepts="wire"/>
    <worker at="7,9" facing="west" job="slicer"/>
    <rack at="2,0" machine="belt" count="16"/>
    <rack at="8,0" machine="arm" count="2"/>
    <rack at="13,0" machine="press" count="1"/>
    <rack at="16,0" machine="slicer" count="1"/>

    <prop at="0,11" model="crucible" facing="north"/>
    <prop at="0,10" model="crucible" facing="east"/>
    <prop at="9,11" model="anvil" facing="north"/>
    <prop at="10,0" model="ingots"/>
    <prop at="11,11" model="ingots" facing="north"/>
    <prop at="17,7" model="ingots" facing="west"/>
    <prop at="17,5" model="ingots" facing="west"/>
    <prop at="4,0" model="drums"/>
    <prop at="16,11" model="crates" facing="north"/>
    <prop at="17,11" model="crates" facing="north"/>
    <prop at="17,10" model="crates" facing="west"/>
    <prop at="14,10" model="forklift" facing="north"/>
    <prop at="0,3" model="lockers" facing="east"/>
    <prop at="0,2" model="lockers" facing="east"/>
    <prop at="0,0" model="lamp"/>
    <prop at="17,2" model="lamp"/>
    <prop at="13,8" model="cone"/>
    <prop at="5,1" model="cone"/>
    <prop at="12,2" model="barrel"/>
  </floor>

  <machines>
    <belt path="0,6 15,6" fixed="true"/>
    <storage at="16,6" fixed="true"/>
  </machines>

  <order time="1:40" max-rejects="3">
    <deliver item="plate" count="6"/>
    <deliver item="wire" count="6"/>
  </order>
  <medals silver="1:05" gold="0:44"/>

  <hint until="place" machine="arm" at="2,7">
    An arm takes from the tile behind it, and drops on the tile that it faces. Stand it with its back to
    the line.
  </hint>
  <hint until="configure" machine="arm">
    Set the arm's filter with {configure}: iron for the press, copper for the slicer.
  </hint>

  <solution>
    <press at="1,9" facing="east"/>
    <arm at="2,7" facing="south" filter="iron"/>
    <belt path="2,8 2,11"/>
    <belt path="6,8 6,11"/>
    <arm at="6,7" facing="south" filter="copper"/>
    <slicer at="7,9" facing="west"/>
  </solution>
</level>
