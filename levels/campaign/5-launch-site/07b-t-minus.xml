<?xml version="1.0" encoding="UTF-8"?>
<!-- One combiner goes round four bays while holds shut their doors, and samples for the inspector buy time.
     -->
<level format="1" id="t-minus" name="T Minus">
  <briefing>
    Three weather rockets, to find out whether it is safe to launch a rocket. There are four bays, one
    combiner, and a safety officer who shuts two bays at a time. She will stop the countdown for a sample,
    if you run it over.
  </briefing>

  <floor width="13" height="13" theme="launch">
    <map>
      ---.......---
      --.........--
      -...........-
      .............
      .............
      .............
      .............
      .............
      .............
      .............
      -...........-
      --.........--
      ---.......---
    </map>
    <start at="8,8"/>
    <intake at="5,0" item="steel" every="4"/>
    <intake at="7,0" item="stone" every="4"/>
    <intake at="12,5" item="motor" every="4"/>
    <intake at="12,7" item="oil" every="4"/>
    <intake at="7,12" item="chip" every="4" open="false"/>
    <intake at="5,12" item="sand" every="4" open="false"/>
    <intake at="0,7" item="oil" every="3" open="false"/>
    <intake at="0,5" item="coal" every="3" open="false"/>
    <outtake at="2,1" accepts="hull fuel"/>
    <rack at="9,9" machine="belt" count="30"/>
    <rack at="3,3" machine="arm" count="4" stack="4"/>
    <rack at="9,3" machine="silo" count="1"/>
    <rack at="3,9" machine="combiner" count="1"/>
    <person id="okoro" name="Dr Okoro" look="scientist" at="3,1">
      <line>Today I am the safety officer. I have a clipboard.</line>
    </person>
    <person id="dot" name="Dot" look="foreman" at="2,9">
      <line>The other robots are still where the last shift dropped them.</line>
    </person>
    <person id="ines" name="Captain Ines" look="captain"/>

    <prop at="0,3" model="fuel-tank"/>
    <prop at="0,9" model="fuel-tank" facing="east"/>
    <prop at="1,10" model="fuel-tank" facing="east"/>
    <prop at="10,1" model="console"/>
    <prop at="11,2" model="console"/>
    <prop at="12,3" model="console"/>
    <prop at="9,0" model="dish"/>
    <prop at="3,12" model="dish" facing="east"/>
    <prop at="12,9" model="gas-bottles" facing="west"/>
    <prop at="9,12" model="gas-bottles" facing="west"/>
    <prop at="1,2" model="lamp"/>
    <prop at="11,10" model="lamp"/>
    <prop at="4,4" model="cone"/>
    <prop at="8,4" model="cone"/>
    <prop at="10,11" model="barrel"/>
  </floor>

  <machines>
    <press at="10,2" facing="west"/>
    <refiner at="10,10" facing="north"/>
    <refiner at="2,10" facing="east"/>
  </machines>

  <order time="2:30" client="ines">
    <deliver item="rocket" count="1"/>
  </order>
  <order time="1:00" client="ines">
    <deliver item="rocket" count="2"/>
  </order>
  <medals silver="3:05" gold="2:35"/>

  <events>
    <when time="30" every="50">
      <close at="5,0"/>
      <close at="7,0"/>
      <close at="12,5"/>
      <close at="12,7"/>
      <open at="7,12"/>
      <open at="5,12"/>
      <open at="0,7"/>
      <open at="0,5"/>
    </when>
    <when time="55" every="50">
      <open at="5,0"/>
      <open at="7,0"/>
      <open at="12,5"/>
      <open at="12,7"/>
      <close at="7,12"/>
      <close at="5,12"/>
      <close at="0,7"/>
      <close at="0,5"/>
    </when>
    <when time="30">
      <say at="6,0" who="okoro">Hold on hulls and engines. Fuel and guidance are go.</say>
    </when>
    <when time="25" every="50">
      <ticket door="2,1" item="hull" count="1" time="35" adds="15" client="okoro"/>
    </when>
    <when time="50" every="50">
      <ticket door="2,1" item="fuel" count="1" time="35" adds="15" client="okoro"/>
    </when>
    <when order="2">
      <stock at="3,9" count="1"/>
      <say at="3,9" who="ines">
        It says rain. Send two more, to be sure. I have found you another combiner.
      </say>
    </when>
  </events>

  <solution>
    <lift at="10,2"/>
    <press at="8,1" facing="west"/>
    <lift at="10,10"/>
    <refiner at="11,8" facing="north"/>
    <belt path="5,0 5,2"/>
    <belt path="7,0 7,2"/>
    <belt at="6,3" facing="south"/>
    <belt path="12,5 10,5"/>
    <belt path="12,7 10,7"/>
    <belt at="9,6" facing="west"/>
    <combiner at="6,2" facing="north"/>
    <silo at="6,6" makes="rocket"/>
    <arm at="6,4" facing="south"/>
    <arm at="8,6" facing="west"/>
    <arm at="6,8" facing="north"/>
    <arm at="4,6" facing="east"/>
    <lift at="2,10"/>
    <refiner at="4,11" facing="east"/>
    <belt path="7,12 7,10"/>
    <belt path="5,12 5,10"/>
    <belt at="6,9" facing="north"/>
    <belt path="0,7 2,7"/>
    <belt path="0,5 2,5"/>
    <belt at="3,6" facing="east"/>
    <wait time="0:30"/>
    <lift at="6,2"/>
    <combiner at="10,6" facing="east"/>
    <wait time="0:42"/>
    <lift at="10,6"/>
    <combiner at="6,10" facing="south"/>
    <wait time="0:51"/>
    <lift at="6,10"/>
    <combiner at="2,6" facing="west"/>
    <wait time="1:11"/>
    <lift at="2,6"/>
    <combiner at="6,2" facing="north"/>
    <wait order="2"/>
    <combiner at="6,10" facing="south"/>
    <wait time="1:26"/>
    <lift at="6,2"/>
    <combiner at="10,6" facing="east"/>
    <wait time="1:30"/>
    <lift at="6,10"/>
    <combiner at="2,6" facing="west"/>
  </solution>
</level>
