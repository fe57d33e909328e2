<?xml version="1.0" encoding="UTF-8"?>
<!-- One switch chooses what the oil becomes, and another, across the water, which of three pads gets it. -->
<level format="1" id="go-no-go" name="Go, No Go">
  <briefing>
    The weather is perfect, for the first time since the Cape was built, and three crews want to leave at
    once. The near switch makes fuel or engines. The far one picks the pad. Nothing goes to a pad that is
    on hold.
  </briefing>

  <floor width="16" height="11" theme="launch">
    <map>
      --.....~~~...~~~
      --.....~~~...~~~
      .......~~~...~~~
      .......~~~...~~~
      ................
      ................
      ................
      .......~~~...~~~
      .......~~~...~~~
      --.....~~~...~~~
      --.....~~~...~~~
    </map>
    <start at="4,5"/>
    <start at="12,4"/>
    <intake at="0,5" item="oil" every="2.5"/>
    <intake at="4,0" item="coal" every="2"/>
    <intake at="4,10" item="motor" every="2"/>
    <outtake at="11,0"/>
    <outtake at="15,5"/>
    <outtake at="11,10"/>
    <rack at="0,3" machine="fast-belt" count="22"/>
    <rack at="2,1" machine="combiner" count="2"/>
    <rack at="0,7" machine="refiner" count="1"/>
    <person id="ines" name="Captain Ines" look="captain" at="13,6">
      <line>Three pads, and I am not on any of them.</line>
    </person>
    <person id="dot" name="Dot" look="foreman" at="1,6">
      <line>A pad on hold keeps your goods on the belt. That can be handy.</line>
    </person>
    <person id="okoro" name="Dr Okoro" look="scientist"/>
    <person id="pell" name="Mr Pell" look="boss"/>

    <prop at="2,0" model="fuel-tank"/>
    <prop at="6,0" model="fuel-tank"/>
    <prop at="0,2" model="fuel-tank"/>
    <prop at="0,8" model="drums" facing="east"/>
    <prop at="2,10" model="drums" facing="east"/>
    <prop at="10,0" model="console"/>
    <prop at="10,10" model="console" facing="east"/>
    <prop at="15,4" model="console"/>
    <prop at="12,0" model="dish"/>
    <prop at="12,10" model="dish" facing="west"/>
    <prop at="15,6" model="lamp"/>
    <prop at="6,10" model="lamp"/>
    <prop at="8,4" model="cone"/>
    <prop at="8,6" model="cone"/>
    <prop at="3,10" model="barrel"/>
  </floor>

  <machines>
    <fast-belt path="0,5 1,5" fixed="true"/>
    <switch at="2,5" facing="east" way="left" fixed="true"/>
    <fast-belt path="6,5 10,5" fixed="true"/>
    <switch at="11,5" facing="east" way="left" fixed="true"/>
    <fast-belt path="11,4 11,1" fixed="true"/>
    <fast-belt path="12,5 14,5" fixed="true"/>
    <fast-belt path="11,6 11,9" fixed="true"/>
  </machines>

  <rush-hour time="3:30" bronze="230" silver="450" gold="660"/>

  <events>
    <when time="2"><say at="11,0" who="ines">Pad one wants fuel. Read each ticket for its pad.</say></when>
    <when time="3" every="1:00" until="2:30">
      <ticket door="11,0" item="fuel" count="4" time="42" pay="40"/>
    </when>
    <when time="20" every="1:00" until="2:30">
      <ticket door="15,5" item="fuel" count="4" time="40" pay="50" client="ines"/>
    </when>
    <when time="36" every="1:00">
      <ticket door="11,10" item="engine" count="4" time="44" pay="80" client="okoro"/>
    </when>
    <when time="50" every="1:00"><ticket door="11,0" item="engine" count="3" time="38" pay="50"/></when>
    <when time="1:10">
      <ticket door="11,10" item="fuel" count="8" time="45" pay="70" client="pell"/>
      <say who="pell">Fuel for pad three. I am asking for a friend.</say>
    </when>
    <when time="2:50">
      <ticket door="15,5" item="engine" count="6" time="40" pay="160" client="pell"/>
      <say who="pell">Six engines. My friend has put on weight.</say>
    </when>
    <!-- The holds. -->
    <when time="1:00" every="1:00"><close at="15,5"/></when>
    <when time="1:12" every="1:00"><open at="15,5"/></when>
    <when time="1:30" every="1:00"><close at="11,0"/></when>
    <when time="1:40" every="1:00"><open at="11,0"/></when>
    <when time="1:55">
      <close at="11,10"/>
      <say at="11,10" who="ines">Hold on pad three. There is a man fishing.</say>
    </when>
    <when time="2:05"><open at="11,10"/></when>
    <when time="1:18" every="40"><break machine="combiner"/></when>
  </events>

  <solution>
    <combiner at="4,2" facing="west"/>
    <fast-belt path="2,4 2,3 4,3"/>
    <fast-belt path="4,0 4,1"/>
    <fast-belt path="5,2 6,2 6,4"/>
    <fast-belt path="5,8 6,8 6,6"/>
    <fast-belt path="4,10 4,9"/>
    <fast-belt path="2,6 2,7 4,7"/>
    <refiner at="3,6" facing="south"/>
    <combiner at="4,8" facing="west"/>
    <wait time="0:27"/>
    <flip at="11,5" way="ahead"/>
    <wait time="0:31"/>
    <flip at="2,5" way="right"/>
    <wait time="0:43"/>
    <flip at="11,5" way="right"/>
    <wait time="0:58"/>
    <flip at="2,5" way="left"/>
    <wait time="1:01"/>
    <flip at="11,5" way="left"/>
    <wait time="1:26"/>
    <flip at="11,5" way="ahead"/>
    <wait time="1:31"/>
    <flip at="2,5" way="right"/>
    <wait time="1:43"/>
    <flip at="11,5" way="right"/>
    <wait time="1:58"/>
    <flip at="2,5" way="left"/>
    <wait time="2:06"/>
    <flip at="11,5" way="left"/>
    <wait time="2:26"/>
    <flip at="11,5" way="ahead"/>
    <wait time="2:31"/>
    <flip at="2,5" way="right"/>
    <wait time="2:34"/>
    <flip at="11,5" way="right"/>
    <wait time="2:59"/>
    <flip at="11,5" way="ahead"/>
    <wait time="3:18"/>
    <flip at="11,5" way="left"/>
  </solution>
</level>
