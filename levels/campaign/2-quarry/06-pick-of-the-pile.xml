<?xml version="1.0" encoding="UTF-8"?>
<!-- A splitter with a filter sorts a mixed intake, for a client who allows no rejects. -->
<level format="1" id="pick-of-the-pile" name="Pick of the Pile">
  <briefing>
    A landslide has delivered our stone for free, along with some of the forest. The client is building
    a palace and will cancel over one twig. Sort it before it gets anywhere near the door.
  </briefing>

  <floor width="16" height="11" theme="quarry">
    <map>
      ..........#.....
      ..........#.....
      ..........#.....
      ..........#.....
      ................
      ................
      ..........#.....
      ..........#.....
      ..........#.....
      ..........#.....
      ..........#.....
    </map>
    <start at="6,7"/>
    <intake at="0,3" item="stone stone log stone coal" every="0.8"/>
    <outtake at="6,0"/>
    <worker at="7,2" facing="west" job="press"/>
    <rack at="3,10" machine="belt" count="20"/>
    <rack at="15,3" machine="splitter" count="1"/>
    <rack at="15,6" machine="storage" count="1"/>
    <rack at="13,10" machine="press" count="1"/>

    <prop at="0,0" model="boulder"/>
    <prop at="1,0" model="boulder"/>
    <prop at="0,1" model="boulder"/>
    <prop at="0,6" model="boulder"/>
    <prop at="0,7" model="log-pile" facing="east"/>
    <prop at="0,8" model="log-pile" facing="east"/>
    <prop at="8,0" model="sacks"/>
    <prop at="9,0" model="sacks"/>
    <prop at="3,0" model="lamp"/>
    <prop at="12,0" model="lockers"/>
    <prop at="13,0" model="lockers"/>
    <prop at="15,0" model="cooler"/>
    <prop at="15,10" model="crates" facing="west"/>
    <prop at="15,9" model="crates" facing="west"/>
    <prop at="7,10" model="mine-cart" facing="east"/>
    <prop at="8,10" model="mine-cart" facing="east"/>
    <prop at="1,9" model="cone"/>
    <prop at="8,7" model="cone"/>
    <prop at="12,2" model="box"/>
  </floor>

  <order time="1:45" max-rejects="0">
    <deliver item="brick" count="7"/>
  </order>
  <medals silver="1:05" gold="0:45"/>

  <hint until="place" machine="splitter" at="3,3">
    A splitter shares out what comes in. Put it in the line, facing the way that the stone should go.
  </hint>
  <hint until="configure" machine="splitter">
    Set its filter to stone with {configure}. Stone goes straight on, and all else to the sides.
  </hint>
  <hint until="place" machine="storage">
    The rubbish needs somewhere to go, or it blocks the line. Lead a belt from the splitter's side into
    a storage.
  </hint>

  <solution>
    <splitter at="3,3" facing="east" filter="stone"/>
    <belt path="0,3 2,3"/>
    <belt path="4,3 6,3 6,0"/>
    <belt at="3,4" facing="south"/>
    <storage at="3,5"/>
    <press at="7,2" facing="west"/>
  </solution>
</level>
