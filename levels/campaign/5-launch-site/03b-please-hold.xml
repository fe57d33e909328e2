<?xml version="1.0" encoding="UTF-8"?>
<!-- Light the rods with three lumps, share the stone, and reach both pads, since one is always on hold. -->
<level format="1" id="please-hold" name="Please Hold">
  <briefing>
    Captain Ines has two pads, and at any moment one of them is on hold: for wind, for gulls, or because
    somebody has lost a pen. There are three lumps of coal to light the place with, and one heap of stone
    for everything.
  </briefing>

  <floor width="14" height="10" theme="launch" power="true">
    <map>
      ..........----
      ..............
      ..............
      ..............
      .............~
      ..............
      ..............
      ..............
      ...-......----
      ...-......----
    </map>
    <start at="4,7"/>
    <intake at="6,0" item="stone" every="1.5"/>
    <intake at="6,9" item="steel" every="2"/>
    <outtake at="13,2" accepts="hull glass"/>
    <outtake at="13,6" accepts="hull glass" open="false"/>
    <outtake at="1,9" accepts="rod"/>
    <deposit at="1,0" to="2,1" item="uranium"/>
    <worker at="5,4" facing="east" job="press" name="Tove"/>
    <rack at="4,9" machine="belt" count="32"/>
    <rack at="3,0" machine="miner" count="1"/>
    <rack at="4,0" machine="refiner" count="2"/>
    <rack at="0,7" machine="arm" count="3" stack="3"/>
    <rack at="0,6" machine="storage" count="1"/>
    <rack at="5,9" machine="pylon" count="3" stack="3"/>
    <rack at="8,0" machine="slicer" count="1"/>
    <rack at="8,9" machine="press" count="2"/>
    <rack at="9,9" machine="combiner" count="1"/>
    <rack at="11,7" machine="splitter" count="1"/>
    <person id="ines" name="Captain Ines" look="captain" at="9,4">
      <line>I have been ten seconds from space since March.</line>
    </person>
    <person id="dot" name="Dot" look="foreman" at="3,7">
      <line>The coal is in the storage. Do not light it until the uranium is on its way.</line>
    </person>

    <prop at="0,0" model="fuel-tank"/>
    <prop at="0,1" model="fuel-tank" facing="east"/>
    <prop at="13,1" model="dish"/>
    <prop at="13,7" model="dish" facing="west"/>
    <prop at="12,7" model="console" facing="north"/>
    <prop at="12,1" model="console"/>
    <prop at="9,0" model="gas-bottles"/>
    <prop at="0,9" model="gas-bottles" facing="east"/>
    <prop at="2,9" model="lamp"/>
    <prop at="10,7" model="cone"/>
    <prop at="7,8" model="cone"/>
    <prop at="7,0" model="barrel"/>
  </floor>

  <machines>
    <belt path="6,9 6,8" fixed="true"/>
    <generator at="3,4" fixed="true"/>
    <storage at="3,6" holds="coal" count="3" fixed="true"/>
  </machines>

  <order time="2:10" client="ines">
    <deliver item="hull" count="5"/>
  </order>
  <order time="0:25" client="ines">
    <deliver item="glass" count="7"/>
  </order>
  <order time="0:15" client="ines">
    <deliver item="hull" count="5"/>
    <deliver item="rod" count="5"/>
  </order>
  <medals silver="2:30" gold="2:05"/>

  <events>
    <when time="20" every="40"><close at="13,2"/><open at="13,6"/></when>
    <when time="40" every="40"><close at="13,6"/><open at="13,2"/></when>
    <when time="20"><say at="13,2" who="ines">Hold on pad one. Gull.</say></when>
    <when time="40"><say at="13,6" who="ines">Hold on pad two. Same gull.</say></when>
    <when time="45" every="18"><break machine="press"/></when>
    <when order="3">
      <say at="1,9" who="ines">And some of those rods for the ship, at the side door.</say>
    </when>
  </events>

  <solution>
    <!-- Power. -->
    <belt path="1,2 1,4"/>
    <storage at="1,5"/>
    <refiner at="2,3" facing="west"/>
    <arm at="2,4" facing="east"/>
    <pylon at="4,3"/>
    <pylon at="7,4"/>
    <miner at="1,1" facing="south"/>
    <arm at="3,5" facing="north"/>
    <!-- Hulls and glass, to whichever pad is open. -->
    <press at="5,4" facing="east"/>
    <combiner at="6,6" facing="west"/>
    <splitter at="12,4" facing="east"/>
    <belt path="12,3 12,2" facing="east"/>
    <belt path="12,5 12,6" facing="east"/>
    <belt path="7,6 11,6 11,5"/>
    <belt at="6,7" facing="north"/>
    <belt at="11,4" facing="east"/>
    <belt path="6,0 6,5"/>
    <slicer at="8,1" facing="south"/>
    <press at="9,1" facing="south"/>
    <refiner at="10,1" facing="south"/>
    <belt path="8,2 11,2 11,3"/>
    <belt path="1,7 1,8"/>
    <wait time="38"/>
    <belt at="7,2" facing="east"/>
    <wait order="2"/>
    <belt at="6,2" facing="east"/>
    <wait order="3"/>
    <belt at="6,2" facing="south"/>
    <lift at="7,2"/>
    <arm at="1,6" facing="south" filter="rod"/>
  </solution>
</level>
