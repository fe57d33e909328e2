<?xml version="1.0" encoding="UTF-8"?>
<!-- An arm with a filter picks what you need off a line that you may not change. -->
<level format="1" id="light-fingers" name="Light Fingers">
  <briefing>
    Welcome to Cinder Street Foundry. That belt belongs to the warehouse, and we are forbidden to touch
    it. Nobody said anything about the things on it. Meet the arm: it takes only what you tell it to.
  </briefing>

  <floor width="18" height="12" theme="foundry">
    <map>
      ..................
      ..................
      ..................
      ..................
      ..................
      ..................
      ..................
      ..................
      ...........###..##
      ...........#......
      ...........#......
      ...........#......
    </map>
    <start at="6,8"/>
    <intake at="0,5" item="iron coal copper" every="0.7"/>
    <outtake at="2,0" accepts="plate"/>
    <outtake at="6,0" accepts="wire"/>
    <worker at="7,2" facing="west" job="slicer"/>
    <rack at="2,11" machine="belt" count="16"/>
    <rack at="8,11" machine="arm" count="2"/>
    <rack at="13,11" machine="press" count="1"/>
    <rack at="16,11" machine="slicer" count="1"/>

    <prop at="0,0" model="crucible"/>
    <prop at="0,1" model="crucible" facing="east"/>
    <prop at="9,0" model="anvil"/>
    <prop at="10,0" model="ingots"/>
    <prop at="11,0" model="ingots"/>
    <prop at="17,4" model="ingots" facing="west"/>
    <prop at="17,6" model="ingots" facing="west"/>
    <prop at="4,0" model="drums"/>
    <prop at="16,0" model="crates"/>
    <prop at="17,0" model="crates"/>
    <prop at="17,1" model="crates" facing="west"/>
    <prop at="14,1" model="forklift"/>
    <prop at="0,8" model="lockers" facing="east"/>
    <prop at="0,9" model="lockers" facing="east"/>
    <prop at="0,11" model="lamp"/>
    <prop at="17,9" model="lamp"/>
    <prop at="13,3" model="cone"/>
    <prop at="5,10" model="cone"/>
    <prop at="12,9" model="barrel"/>
  </floor>

  <machines>
    <belt path="0,5 15,5" fixed="true"/>
    <storage at="16,5" fixed="true"/>
  </machines>

  <order time="1:40" max-rejects="3">
    <deliver item="plate" count="6"/>
    <deliver item="wire" count="6"/>
  </order>
  <medals silver="1:05" gold="0:44"/>

  <hint until="place" machine="arm" at="2,4">
    An arm takes from the tile behind it, and drops on the tile that it faces. Stand it with its back to
    the line.
  </hint>
  <hint until="configure" machine="arm">
    Set the arm's filter with {configure}: iron for the press, copper for the slicer.
  </hint>

  <solution>
    <press at="1,2" facing="east"/>
    <arm at="2,4" facing="north" filter="iron"/>
    <belt path="2,3 2,0"/>
    <belt path="6,3 6,0"/>
    <arm at="6,4" facing="north" filter="copper"/>
    <slicer at="7,2" facing="west"/>
  </solution>
</level>
