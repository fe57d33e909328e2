<?xml version="1.0" encoding="UTF-8"?>
<!-- The combiner takes from the belts on its two sides, and gives behind it. -->
<level format="1" id="some-assembly" name="Some Assembly">
  <briefing>
    We have been shipping crates in crates that we buy from someone else. No more! A crate is a plank
    and a panel, clapped together. Gus has started on the panels, at some risk to his thumbs.
  </briefing>

  <floor width="15" height="11" theme="sawmill">
    <map>
      ...............
      ...............
      ...............
      ...............
      ...............
      ...............
      ...............
      ####.......##..
      ...........#...
      ...........#...
      ...........#...
    </map>
    <start at="6,7"/>
    <intake at="0,3" item="log" every="2"/>
    <intake at="9,0" item="log" every="2"/>
    <outtake at="4,0"/>
    <worker at="7,4" facing="north" job="press"/>
    <rack at="6,10" machine="belt" count="26"/>
    <rack at="1,10" machine="slicer" count="2"/>
    <rack at="13,10" machine="combiner" count="1"/>
    <rack at="14,9" machine="press" count="1"/>

    <prop at="0,0" model="log-pile"/>
    <prop at="0,1" model="log-pile" facing="east"/>
    <prop at="11,0" model="log-pile"/>
    <prop at="12,0" model="log-pile"/>
    <prop at="6,0" model="crates"/>
    <prop at="14,0" model="crates"/>
    <prop at="14,1" model="crates" facing="west"/>
    <prop at="14,5" model="plant"/>
    <prop at="0,8" model="workbench"/>
    <prop at="0,9" model="toolchest" facing="east"/>
    <prop at="9,10" model="pallets" facing="north"/>
    <prop at="0,5" model="sawhorse" facing="east"/>
    <prop at="12,3" model="cone"/>
    <prop at="4,9" model="cone"/>
    <prop at="13,1" model="box"/>
    <prop at="13,2" model="box"/>
  </floor>

  <order time="1:55">
    <deliver item="crate" count="4"/>
  </order>
  <medals silver="1:15" gold="0:50"/>

  <hint until="place" machine="slicer">
    A crate needs two lines: one of planks, and one of planks pressed into panels.
  </hint>
  <hint until="place" machine="combiner" at="4,3">
    The combiner takes from its left and right, and gives behind it. Turn it with {rotate}, and watch
    the arrows.
  </hint>
  <hint until="deliver" at="4,0">
    End one line at each side of the combiner, and run a third belt from its back to here.
  </hint>

  <solution>
    <slicer at="10,1" facing="west"/>
    <slicer at="2,4" facing="north"/>
    <belt path="9,0 9,3 5,3"/>
    <belt path="0,3 3,3"/>
    <belt path="4,2 4,0"/>
    <!-- It faces south, so its crates leave to the north. -->
    <combiner at="4,3" facing="south"/>
    <press at="7,4" facing="north"/>
  </solution>
</level>
