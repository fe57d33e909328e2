<?xml version="1.0" encoding="UTF-8"?>
<!-- Grow a motor works across the forklift lane, then move its gear line while everything breaks down. -->
<level format="1" id="moving-parts" name="Moving Parts">
  <briefing>
    Mr Pell would like gears, then wire, then steel, and will not be drawn on what comes next. Dot has
    seen the drawing, and says to leave room in the middle. The robots are overdue a service. So is the
    forklift driver.
  </briefing>

  <floor width="19" height="12" theme="foundry">
    <map>
      ......-------......
      ......-------......
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ---.............---
      ---.............---
    </map>
    <start at="8,10"/>
    <intake at="0,4" item="iron-ore" every="2"/>
    <intake at="18,0" item="iron" every="2" open="false"/>
    <outtake at="7,2" accepts="gear plate steel"/>
    <outtake at="9,2" accepts="steel motor"/>
    <outtake at="11,2" accepts="wire gear"/>
    <outtake at="9,11" accepts="motor" open="false"/>
    <deposit at="0,6" item="iron-ore"/>
    <deposit at="0,8" to="0,9" item="coal"/>
    <deposit at="18,4" to="18,6" item="copper-ore"/>
    <worker at="1,3" facing="south" job="refiner" name="Hamish"/>
    <worker at="17,3" facing="south" job="refiner" name="Wanda"/>
    <forklift path="5,0 5,9 13,9 13,0" speed="3"/>
    <rack at="8,11" machine="belt" count="48"/>
    <rack at="6,11" machine="tunnel" count="5"/>
    <rack at="4,11" machine="press" count="1"/>
    <rack at="10,11" machine="slicer" count="3"/>
    <rack at="12,11" machine="refiner" count="4"/>
    <rack at="14,11" machine="miner" count="4" stack="2"/>
    <rack at="3,11" machine="combiner" count="1"/>
    <rack at="12,7" machine="assembler" count="0"/>
    <rack at="11,8" machine="arm" count="4" stack="2"/>
    <person id="dot" name="Dot" look="foreman" path="5,10 7,10">
      <line>When a robot smokes, mend it. When the forklift hoots, move.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>
    <person id="okoro" name="Dr Okoro" look="scientist" at="15,8">
      <line>I only came to borrow a magnet.</line>
    </person>
    <person id="nan" name="Nan" look="chef"/>

    <prop at="0,0" model="crucible"/>
    <prop at="1,0" model="crucible"/>
    <prop at="0,1" model="crucible" facing="east"/>
    <prop at="3,0" model="ingots"/>
    <prop at="4,0" model="ingots"/>
    <prop at="14,0" model="ingots"/>
    <prop at="18,8" model="anvil" facing="west"/>
    <prop at="18,9" model="drums" facing="west"/>
    <prop at="15,11" model="drums" facing="west"/>
    <prop at="6,2" model="lamp"/>
    <prop at="12,2" model="lamp"/>
    <prop at="2,9" model="mine-cart" facing="north"/>
    <prop at="6,8" model="cone"/>
    <prop at="12,10" model="cone"/>
    <prop at="16,9" model="barrel"/>
  </floor>

  <order time="2:35" client="pell">
    <deliver item="gear" count="12"/>
  </order>
  <order time="1:25" client="pell">
    <deliver item="wire" count="22"/>
  </order>
  <order time="1:20" client="pell">
    <deliver item="steel" count="9"/>
  </order>
  <order time="1:25" client="pell">
    <deliver item="motor" count="14"/>
  </order>
  <order time="1:25" client="pell">
    <deliver item="motor" count="15"/>
  </order>
  <order time="1:00" client="pell">
    <deliver item="motor" count="10"/>
    <deliver item="plate" count="12"/>
    <deliver item="steel" count="6"/>
  </order>
  <order time="1:30" client="pell">
    <deliver item="motor" count="18"/>
  </order>
  <medals silver="9:20" gold="7:55"/>

  <events>
    <when time="2"><say at="5,4" who="dot">Nothing is built on the forklift's lane. Go under it.</say></when>
    <when order="2"><say who="pell">Lovely gears. Now wire. Heaps of it.</say></when>
    <when order="3">
      <stock at="12,7" count="1"/>
      <say at="12,7" who="dot">An assembler, from an admirer. I think I know what comes after the steel.</say>
    </when>
    <when order="4"><say who="pell">On reflection, could you put them all together?</say></when>
    <when order="4" after="20">
      <say at="0,4" who="dot">
        The ore lorry goes home after this order. There will be ingots, in the far corner.
      </say>
    </when>
    <when order="5">
      <close at="0,4"/>
      <open at="18,0"/>
      <say at="18,0" who="dot">Ingots! Bring the press and a slicer.</say>
    </when>
    <when order="5" after="35">
      <stock at="4,11" count="1"/>
      <say at="4,11" who="okoro">I have mended your spare press. It no longer sings.</say>
    </when>
    <when order="6">
      <open at="0,4"/>
      <say who="pell">And plates. And some steel on the side. It has to hold at great speed.</say>
    </when>
    <when order="6" after="15">
      <say at="9,11" who="dot">His next lorry is too long for the yard. It will call at the front door.</say>
    </when>
    <when order="7">
      <close at="9,2"/>
      <open at="9,11"/>
      <say at="9,11" who="pell">The last motors, at the front, please. Quickly. People are looking.</say>
    </when>
    <!-- The breakdowns begin gently, and gather pace. -->
    <when time="38" every="30"><break machine="slicer"/></when>
    <when order="2" after="26" every="36"><break machine="refiner"/></when>
    <when order="4" after="22" every="44"><break machine="assembler"/></when>
    <when order="6" after="16" every="40"><break machine="press"/></when>
  </events>

  <closing>
    <say who="pell">Splendid motors. Would they work with no air?</say>
    <say who="dot">Why would there be no air, Mr Pell?</say>
    <say who="okoro">No reason! Come and see my Chip Works. Wipe your feet.</say>
    <say who="nan">Soup first. Hamish and Wanda have saved you a seat.</say>
  </closing>

  <solution>
    <!-- Gears. -->
    <tunnel at="4,4" to="6,4"/>
    <press at="2,3" facing="south"/>
    <slicer at="3,3" facing="south"/>
    <belt path="7,4 7,3"/>
    <belt path="0,4 3,4"/>
    <refiner at="1,3" facing="south"/>
    <!-- Wire, on two lines. -->
    <tunnel at="14,4" to="12,4"/>
    <slicer at="16,3" facing="south"/>
    <refiner at="17,3" facing="south"/>
    <slicer at="16,7" facing="north"/>
    <refiner at="17,7" facing="north"/>
    <belt path="11,4 11,3"/>
    <belt path="17,4 15,4"/>
    <belt path="17,6 15,6 15,5"/>
    <wait order="2"/>
    <miner at="18,4" facing="west"/>
    <miner at="18,6" facing="west"/>
    <!-- Steel. -->
    <tunnel at="4,7" to="6,7"/>
    <refiner at="1,5" facing="south"/>
    <combiner at="2,7" facing="west"/>
    <belt path="1,6 2,6"/>
    <belt path="1,8 2,8"/>
    <belt at="3,7" facing="east"/>
    <belt path="7,7 9,7 9,3"/>
    <wait order="3"/>
    <miner at="0,6" facing="east"/>
    <miner at="0,8" facing="east"/>
    <!-- Motors, where the steel ran. -->
    <wait order="4"/>
    <lift at="9,3"/>
    <lift at="9,4"/>
    <lift at="9,5"/>
    <assembler at="9,4" makes="motor"/>
    <arm at="9,3" facing="north"/>
    <arm at="8,4" facing="east"/>
    <arm at="10,4" facing="west"/>
    <arm at="9,5" facing="north"/>
    <!-- The gear line moves to the ingots, and joins the wire. -->
    <belt path="18,0 18,1 15,1 15,3"/>
    <wait order="5"/>
    <lift at="2,3"/>
    <press at="17,2" facing="north"/>
    <lift at="3,3"/>
    <slicer at="16,2" facing="north"/>
    <!-- Plates on the old gear line, and a branch for steel. -->
    <wait order="6"/>
    <press at="2,3" facing="south"/>
    <belt path="7,6 7,5"/>
    <!-- The steel joins the gears, and the motors leave by the way that it came. -->
    <tunnel at="9,8" to="9,10"/>
    <wait order="7"/>
    <belt at="7,7" facing="north"/>
    <lift at="8,7"/>
    <sweep at="9,7"/>
    <belt path="9,6 9,7"/>
    <lift at="9,5"/>
    <arm at="9,5" facing="south"/>
  </solution>
</level>
