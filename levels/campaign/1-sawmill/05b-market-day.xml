<?xml version="1.0" encoding="UTF-8"?>
<!-- There are too few logs for every ticket: throw each over the counter, onto the line that pays best. -->
<level format="1" id="market-day" name="Market Day">
  <briefing>
    It is market day: three stalls, one trickle of logs, and everybody shouting. Each ticket pays if you
    fill it before it runs out. You cannot serve them all, so serve the rich. Throwing logs is against the
    rules, so Dot is looking the other way.
  </briefing>

  <floor width="10" height="10" theme="sawmill">
    <map>
      ---.......
      ---.......
      ..........
      ..........
      ..........
      ..........
      ..........
      ~~~.......
      ~~~.......
      ~~~.......
    </map>
    <start at="2,5"/>
    <start at="6,6"/>
    <intake at="0,3" item="log" every="2"/>
    <intake at="0,6" item="log" every="1.5" open="false"/>
    <outtake at="9,1" accepts="plank"/>
    <outtake at="9,4" accepts="panel"/>
    <outtake at="9,7" accepts="charcoal"/>
    <counter path="4,0 4,8"/>
    <worker at="6,0" facing="south" job="slicer" name="Otto"/>
    <worker at="7,3" facing="south" job="press" name="Mina"/>
    <worker at="6,8" facing="north" job="refiner" name="Sam"/>
    <rack at="6,2" machine="slicer" count="1"/>
    <rack at="8,9" machine="press" count="0"/>
    <rack at="9,9" machine="refiner" count="0"/>

    <person id="dot" name="Dot" look="foreman" at="3,0">
      <line>I am looking the other way.</line>
      <line>Half a ticket pays nothing. Finish it, or leave it.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>
    <person id="nan" name="Nan" look="chef"/>

    <prop at="0,2" model="log-pile"/>
    <prop at="1,2" model="log-pile"/>
    <prop at="8,0" model="plank-stack"/>
    <prop at="9,0" model="plank-stack"/>
    <prop at="9,3" model="crates" facing="west"/>
    <prop at="9,6" model="sacks" facing="west"/>
    <prop at="3,1" model="plant"/>
    <prop at="8,5" model="box"/>
    <prop at="1,6" model="barrel"/>
    <prop at="8,2" model="cone"/>
  </floor>

  <machines>
    <belt path="5,1 9,1" fixed="true"/>
    <belt path="5,4 9,4" fixed="true"/>
    <belt path="5,7 9,7" fixed="true"/>
    <slicer at="6,3" facing="south" fixed="true"/>
  </machines>

  <rush-hour time="2:30" bronze="160" silver="290" gold="420"/>

  <events>
    <when time="0:03" every="0:30" until="2:10">
      <ticket item="plank" count="5" time="0:32" pay="30" door="9,1"/>
    </when>
    <when time="0:20" every="0:32" until="2:10">
      <ticket item="panel" count="4" most="5" time="0:34" pay="50" door="9,4"/>
    </when>
    <when time="0:40" every="0:28" until="2:10">
      <ticket item="charcoal" count="4" time="0:32" pay="40" door="9,7" client="nan"/>
    </when>
    <when time="0:22" id="press">
      <stock at="8,9" count="1"/>
    </when>
    <when time="0:42" id="refiner">
      <stock at="9,9" count="1"/>
      <say who="nan">Charcoal, dear! The soup will not warm itself.</say>
    </when>
    <when time="1:05">
      <close at="0,3"/>
      <open at="0,6"/>
      <say who="dot">Jammed again. Try the lower door.</say>
    </when>
    <when time="1:12">
      <ticket item="panel" count="7" time="0:38" pay="120" door="9,4" client="pell"/>
      <say who="pell">Seven panels, at any price! Are they airtight?</say>
    </when>
    <when time="1:50">
      <open at="0,3"/>
      <close at="0,6"/>
    </when>
    <when time="1:58">
      <ticket item="plank" count="8" time="0:31" pay="100" door="9,1" client="pell"/>
      <say who="pell">Did I say panels? Planks!</say>
    </when>
  </events>

  <hint until="deliver" at="5,1">
    Pick up a log with {take}. Hold {throw} to aim at this belt, and let go to throw it over the counter.
  </hint>

  <solution>
    <carry at="0,3" to="5,1" count="2" throw="true"/>
    <slicer at="6,0" facing="south"/>
    <carry at="0,3" to="5,1" count="3" throw="true"/>
    <wait event="press"/>
    <press at="7,3" facing="south"/>
    <carry at="0,3" to="5,4" count="4" throw="true"/>
    <carry at="0,3" to="5,1" count="5" throw="true"/>
    <wait event="refiner"/>
    <refiner at="6,8" facing="north"/>
    <carry at="0,3" to="5,7" count="4" throw="true"/>
    <carry at="0,6" to="5,4" count="20" throw="true"/>
    <carry at="0,6" to="5,7" count="4" throw="true"/>
    <carry at="0,3" to="5,1" count="5" throw="true"/>
    <carry at="0,3" to="5,4" count="4" throw="true"/>
    <carry at="0,3" to="5,7" count="4" throw="true"/>
  </solution>
</level>
