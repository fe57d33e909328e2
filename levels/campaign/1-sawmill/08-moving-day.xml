<?xml version="1.0" encoding="UTF-8"?>
<!-- Two orders in two rooms, and only one slicer: carry it from one to the other. -->
<level format="1" id="moving-day" name="Moving Day">
  <briefing>
    Two clients, two rooms, one slicer. Accounts says that a second one is "not in the spirit of the
    budget". Cut the planks, then tuck the saw under your arm and go and help Wil with the crates.
  </briefing>

  <floor width="19" height="11" theme="sawmill">
    <map>
      ........#..........
      ........#..........
      ........#..........
      ........#..........
      ........#..........
      ........#..........
      ........#..........
      ........###........
      ...................
      ...................
      ...................
    </map>
    <start at="4,7"/>
    <intake at="0,3" item="log" every="1.5"/>
    <intake at="11,0" item="log" every="1.5"/>
    <intake at="17,0" item="plank" every="2"/>
    <outtake at="4,0" accepts="plank"/>
    <outtake at="14,0" accepts="crate"/>
    <worker at="18,2" facing="west" job="press"/>
    <rack at="1,7" machine="belt" count="12"/>
    <rack at="17,10" machine="slicer" count="1"/>
    <rack at="1,10" machine="press" count="1"/>
    <rack at="4,10" machine="combiner" count="1"/>

    <prop at="0,0" model="log-pile"/>
    <prop at="1,0" model="log-pile"/>
    <prop at="0,5" model="log-pile" facing="east"/>
    <prop at="9,0" model="log-pile"/>
    <prop at="6,0" model="plank-stack"/>
    <prop at="7,0" model="plank-stack"/>
    <prop at="7,4" model="sawhorse" facing="west"/>
    <prop at="0,10" model="plant"/>
    <prop at="18,6" model="crates" facing="west"/>
    <prop at="18,7" model="crates" facing="west"/>
    <prop at="9,6" model="workbench" facing="east"/>
    <prop at="9,4" model="lockers" facing="east"/>
    <prop at="12,10" model="forklift" facing="east"/>
    <prop at="11,10" model="pallets" facing="north"/>
    <prop at="7,9" model="cone"/>
    <prop at="15,7" model="cone"/>
    <prop at="17,6" model="box"/>
    <prop at="6,1" model="barrel"/>
  </floor>

  <machines>
    <belt path="11,0 11,3 13,3" fixed="true"/>
    <belt path="17,0 17,3 15,3" fixed="true"/>
    <belt path="14,2 14,0" fixed="true"/>
  </machines>

  <order time="1:20">
    <deliver item="plank" count="6"/>
  </order>
  <order time="1:15">
    <deliver item="crate" count="4"/>
  </order>
  <medals silver="1:40" gold="1:05"/>

  <hint until="place" machine="slicer">Planks first, in this room.</hint>
  <hint until="place" machine="belt" at="4,0">Lay the belt from door to door.</hint>
  <hint until="place" machine="combiner" at="14,3">
    The next order is already on show. While the planks run, get the crate line ready: it lacks a
    combiner.
  </hint>
  <hint until="lift" machine="slicer" order="2">
    The planks are done. Lift the slicer with {lift}, and carry it next door.
  </hint>
  <hint until="place" machine="slicer" at="12,2" order="2">Put it beside the line of logs.</hint>
  <hint until="sweep" at="13,3" order="2">Uncut logs have jammed this belt. Clear them with {sweep}.</hint>

  <solution>
    <slicer at="3,4" facing="north"/>
    <belt path="0,3 4,3 4,0"/>
    <press at="18,2" facing="west"/>
    <combiner at="14,3" facing="south"/>
    <wait order="2"/>
    <lift at="3,4"/>
    <slicer at="12,2" facing="south"/>
    <sweep at="13,3"/>
  </solution>
</level>
