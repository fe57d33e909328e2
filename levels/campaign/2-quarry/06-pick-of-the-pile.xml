<?xml version="1.0" encoding="UTF-8"?>
<!-- A splitter with a filter sorts a mixed intake, for a client who allows no rejects. -->
<level format="1" id="pick-of-the-pile" name="Pick of the Pile">
  <briefing>
    A landslide has delivered our stone for free, along with some of the forest. The client is building
    a palace and will cancel over one twig. Sort it before it gets anywhere near the door.
  </briefing>

  <floor width="11" height="16" theme="quarry">
    <map>
      ...........
      ...........
      ...........
      ...........
      ...........
      ...........
      ...........
      ...........
      ...........
      ...........
      #####..####
      ...........
      ...........
      ...........
      ...........
      ...........
    </map>
    <start at="3,6"/>
    <intake at="7,0" item="stone stone log stone coal" every="0.8"/>
    <outtake at="10,6"/>
    <worker at="8,7" facing="north" job="press"/>
    <rack at="0,3" machine="belt" count="20"/>
    <rack at="7,15" machine="splitter" count="1"/>
    <rack at="4,15" machine="storage" count="1"/>
    <rack at="0,13" machine="press" count="1"/>

    <prop at="0,0" model="boulder"/>
    <prop at="0,1" model="boulder"/>
    <prop at="9,0" model="boulder"/>
    <prop at="4,0" model="boulder"/>
    <prop at="3,0" model="log-pile"/>
    <prop at="2,0" model="log-pile"/>
    <prop at="10,8" model="sacks" facing="west"/>
    <prop at="0,9" model="sacks" facing="east"/>
    <prop at="10,3" model="lamp"/>
    <prop at="10,12" model="lockers" facing="west"/>
    <prop at="10,13" model="lockers" facing="west"/>
    <prop at="10,15" model="cooler" facing="west"/>
    <prop at="0,15" model="crates" facing="north"/>
    <prop at="1,15" model="crates" facing="north"/>
    <prop at="0,7" model="mine-cart"/>
    <prop at="0,8" model="mine-cart"/>
    <prop at="1,1" model="cone"/>
    <prop at="3,8" model="cone"/>
    <prop at="8,12" model="box"/>
  </floor>

  <order time="1:45" max-rejects="0">
    <deliver item="brick" count="7"/>
  </order>
  <medals silver="1:05" gold="0:45"/>

  <hint until="place" machine="splitter" at="7,3">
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
    <splitter at="7,3" facing="south" filter="stone"/>
    <belt path="7,0 7,2"/>
    <belt path="7,4 7,6 10,6"/>
    <belt at="6,3" facing="west"/>
    <storage at="5,3"/>
    <press at="8,7" facing="north"/>
  </solution>
</level>
