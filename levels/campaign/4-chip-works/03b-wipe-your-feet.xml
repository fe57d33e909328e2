<?xml version="1.0" encoding="UTF-8"?>
<!-- The boiler is on the dirty side of two airlocks that take turns, and one slicer has two jobs. -->
<level format="1" id="wipe-your-feet" name="Wipe Your Feet">
  <briefing>
    Dr Okoro has had a wall built between the soot and the science. It has two airlocks, which are never
    open together, and a hatch for those who cannot wait. The logs are on one side. Everything that needs
    them is on the other.
  </briefing>

  <floor width="15" height="10" theme="cleanroom" power="true">
    <map>
      --....#........
      --.............
      ......#........
      ......#........
      ...............
      ...............
      ......#........
      ...............
      -------........
      -------........
    </map>
    <start at="3,5"/>
    <start at="9,5"/>
    <intake at="0,3" item="log" every="3"/>
    <intake at="8,0" item="oil" every="2"/>
    <intake at="11,0" item="copper" every="2"/>
    <intake at="8,9" item="sand" every="2"/>
    <intake at="12,9" item="coal" every="3"/>
    <outtake at="14,2" accepts="plastic wire"/>
    <outtake at="14,7" accepts="wafer glass"/>
    <gate at="6,1" open="true"/>
    <gate at="6,7"/>
    <counter path="6,4 6,5"/>
    <worker at="1,2" facing="south" job="refiner" name="Ola"/>
    <rack at="2,7" machine="belt" count="32"/>
    <rack at="0,5" machine="arm" count="1"/>
    <rack at="3,0" machine="slicer" count="1"/>
    <rack at="4,7" machine="combiner" count="1"/>
    <rack at="4,0" machine="pylon" count="4" stack="4"/>
    <rack at="14,4" machine="generator" count="1"/>
    <rack at="14,5" machine="refiner" count="2"/>
    <person id="dot" name="Dot" look="foreman" at="1,6">
      <line>
        A robot with no power lets things by. If a log jams the boiler's arm, pull it out. Coal relights
        it.
      </line>
    </person>
    <person id="okoro" name="Dr Okoro" look="scientist" at="13,0">
      <line>One speck of dust, and a chip thinks that it is Tuesday.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>

    <prop at="0,2" model="log-pile"/>
    <prop at="2,0" model="log-pile"/>
    <prop at="0,7" model="sacks" facing="east"/>
    <prop at="5,0" model="lockers"/>
    <prop at="14,0" model="server"/>
    <prop at="14,9" model="server" facing="west"/>
    <prop at="13,9" model="server" facing="north"/>
    <prop at="10,9" model="microscope" facing="north"/>
    <prop at="7,9" model="gas-bottles" facing="east"/>
    <prop at="7,0" model="gas-bottles"/>
    <prop at="0,6" model="plant"/>
    <prop at="5,6" model="cone"/>
    <prop at="10,0" model="box"/>
  </floor>

  <order time="1:35" client="okoro">
    <deliver item="plastic" count="5"/>
    <deliver item="wire" count="6"/>
  </order>
  <order time="0:45" client="pell">
    <deliver item="wafer" count="5"/>
    <deliver item="plastic" count="7"/>
  </order>
  <order time="0:30" client="pell">
    <deliver item="glass" count="6"/>
    <deliver item="wire" count="6"/>
  </order>
  <medals silver="2:30" gold="2:05"/>

  <events>
    <when time="3">
      <say at="6,1" who="okoro">
        The airlocks swap every fifteen seconds. You may throw things over the hatch. Gently.
      </say>
    </when>
    <when time="15" every="30"><open at="6,7"/><close at="6,1"/></when>
    <when time="30" every="30"><open at="6,1"/><close at="6,7"/></when>
    <when order="2"><say who="pell">Wafers, please. Not the kind with ice cream. I checked.</say></when>
    <when order="3"><say who="pell">No, not wafers. Glass. And was there any more of that wire?</say></when>
    <when order="2" after="10">
      <power-cut time="5"/>
      <say who="dot">That was Nan's new kettle. See what slipped past the robots in the dark.</say>
    </when>
  </events>

  <solution>
    <belt path="0,3 2,3"/>
    <arm at="3,3" facing="east"/>
    <pylon at="4,4"/>
    <pylon at="7,4"/>
    <pylon at="10,4"/>
    <generator at="4,3"/>
    <slicer at="12,3" facing="north"/>
    <refiner at="9,3" facing="north"/>
    <belt path="8,0 8,2 13,2"/>
    <belt path="11,0 11,1"/>
    <belt path="8,9 8,6 10,6"/>
    <belt path="12,9 12,8 10,8"/>
    <belt path="11,7 13,7"/>
    <refiner at="1,2" facing="south"/>
    <wait order="2"/>
    <lift at="12,3"/>
    <slicer at="12,6" facing="south"/>
    <combiner at="10,7" facing="west"/>
    <wait order="3"/>
    <lift at="10,7"/>
    <lift at="10,8"/>
    <belt path="10,6 10,7" facing="east"/>
    <lift at="12,6"/>
    <slicer at="12,3" facing="north"/>
    <lift at="9,3"/>
    <refiner at="12,6" facing="south"/>
  </solution>
</level>
