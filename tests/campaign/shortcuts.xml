<?xml version="1.0" encoding="UTF-8"?>
<!-- Ways to play a campaign level without its idea. Each can be built, and none may earn gold. -->
<shortcuts>
  <shortcut level="first-cut" what="no slicer">
    <belt path="0,3 11,3"/>
  </shortcut>
  <shortcut level="flat-pack" what="the press before the slicer">
    <press at="2,6" facing="north"/>
    <slicer at="8,3" facing="west"/>
    <belt path="0,5 7,5 7,0"/>
  </shortcut>
  <shortcut level="ten-fingers" what="leave both workers to it"/>
  <shortcut level="ten-fingers" what="relieve only Bram">
    <slicer at="3,1" facing="south"/>
  </shortcut>
  <shortcut level="the-last-logs" what="the belt before the robots">
    <belt path="3,0 3,3 0,3"/>
    <slicer at="4,1" facing="west"/>
    <press at="2,4" facing="north"/>
  </shortcut>
  <shortcut level="three-saws" what="one slicer">
    <slicer at="4,7" facing="west"/>
    <belt path="0,6 3,6 3,10"/>
  </shortcut>
  <shortcut level="three-saws" what="three slicers on one lane">
    <slicer at="4,7" facing="west"/>
    <belt path="0,6 3,6 3,10"/>
    <slicer at="4,8" facing="west"/>
    <slicer at="2,5" facing="south"/>
  </shortcut>
  <shortcut level="some-assembly" what="no combiner">
    <slicer at="2,4" facing="north"/>
    <belt path="0,3 4,3 4,0"/>
  </shortcut>
  <shortcut level="moving-day" what="leave the slicer where it is">
    <slicer at="3,4" facing="north"/>
    <belt path="0,3 4,3 4,0"/>
    <press at="18,2" facing="west"/>
    <combiner at="14,3" facing="south"/>
  </shortcut>
  <shortcut level="the-long-way-round" what="the seam nearest the door">
    <miner at="10,9" facing="east"/>
    <belt path="11,9 18,9 18,7 6,7 6,11"/>
    <slicer at="9,6" facing="south"/>
    <press at="7,9" facing="west"/>
  </shortcut>
  <shortcut level="every-little-helps" what="one miner">
    <miner at="2,4" facing="south"/>
    <belt path="2,5 2,7 0,7"/>
  </shortcut>
  <shortcut level="the-scenic-route" what="patch the old line">
    <belt at="0,4" facing="east"/>
    <belt path="6,2 5,2 5,1"/>
    <slicer at="13,10" facing="north"/>
    <press at="15,8" facing="west"/>
    <refiner at="15,4" facing="west"/>
  </shortcut>
  <shortcut level="mind-the-gap" what="branch off the brick line">
    <slicer at="8,3" facing="north"/>
    <belt path="6,0 7,0 7,2 8,2 8,1"/>
    <press at="9,1" facing="west"/>
  </shortcut>
  <shortcut level="mind-the-gap" what="cross by joining the brick line">
    <slicer at="1,4" facing="north"/>
    <belt path="0,3 4,3"/>
    <belt path="6,4 8,4 8,1"/>
    <press at="9,2" facing="west"/>
    <press at="6,1" facing="west"/>
  </shortcut>
  <shortcut level="through-the-wall" what="fetch no robots">
    <tunnel at="7,3" to="7,5"/>
    <tunnel at="7,8" to="7,10"/>
    <belt path="7,11 7,12 9,12"/>
    <belt path="7,6 7,7"/>
    <belt path="7,0 7,2"/>
  </shortcut>
  <shortcut level="pick-of-the-pile" what="no sorting">
    <press at="8,7" facing="north"/>
    <belt path="7,0 7,6 10,6"/>
  </shortcut>
  <shortcut level="bricks-and-mortar" what="a plain branch to the two doors">
    <slicer at="2,2" facing="east"/>
    <belt path="2,5 0,5"/>
    <belt path="3,0 3,7 0,7"/>
    <belt path="4,1 5,1 5,3 4,3"/>
    <press at="2,4" facing="east"/>
  </shortcut>
  <shortcut level="room-with-a-view" what="start on the windows when they are due">
    <miner at="1,4" facing="east"/>
    <press at="4,5" facing="north"/>
    <belt path="2,4 7,4 7,0"/>
    <wait order="2"/>
    <slicer at="17,4" facing="north"/>
    <belt path="18,0 18,3 9,3"/>
    <belt path="8,2 8,1" facing="west"/>
    <slicer at="3,5" facing="north"/>
    <refiner at="6,5" facing="north"/>
    <combiner at="8,3" facing="south"/>
  </shortcut>
  <shortcut level="light-fingers" what="branches in place of arms">
    <press at="1,9" facing="east"/>
    <slicer at="7,9" facing="west"/>
    <belt path="2,7 2,11"/>
    <belt path="6,7 6,11"/>
  </shortcut>
  <shortcut level="hand-to-mouth" what="belts in place of arms">
    <miner at="4,9" facing="north"/>
    <belt path="4,8 4,6"/>
    <belt path="3,5 0,5"/>
    <belt path="4,0 4,4"/>
    <assembler at="4,5" makes="steel"/>
  </shortcut>
  <shortcut level="two-to-one" what="one wire line">
    <miner at="2,3" facing="east"/>
    <refiner at="3,2" facing="south"/>
    <slicer at="4,2" facing="south"/>
    <belt path="3,3 4,3"/>
    <press at="14,1" facing="west"/>
    <slicer at="11,2" facing="south"/>
  </shortcut>
  <shortcut level="the-night-shift" what="only relieve Femi">
    <refiner at="15,1" facing="west"/>
  </shortcut>
  <shortcut level="rainy-day" what="run the wire straight to the door">
    <press at="3,4" facing="north"/>
    <slicer at="5,2" facing="west"/>
    <belt path="0,3 4,3 4,0"/>
    <refiner at="1,2" facing="south"/>
    <slicer at="12,2" facing="north"/>
    <belt path="13,0 13,1 10,1" facing="north"/>
  </shortcut>
  <shortcut level="bottleneck" what="no fast belts">
    <belt path="0,6 7,6"/>
    <belt path="13,0 13,6 9,6"/>
    <belt path="8,12 8,7"/>
  </shortcut>
  <shortcut level="bottleneck" what="fast belts on the longest feeder">
    <belt path="0,6 7,6"/>
    <belt path="13,0 13,6 9,6"/>
    <belt path="8,12 8,7"/>
    <fast-belt path="13,0 13,5"/>
  </shortcut>
  <shortcut level="sushi-bar" what="a long belt that ends">
    <belt path="7,0 7,8 4,8"/>
    <assembler at="9,3" makes="steel"/>
    <assembler at="9,5" makes="motor"/>
    <arm at="8,3" facing="east"/>
    <arm at="8,5" facing="east"/>
    <arm at="9,4" facing="south"/>
    <arm at="10,5" facing="east"/>
  </shortcut>
  <shortcut level="crossed-wires" what="leave the three workers to it">
    <tunnel at="3,4" to="3,8"/>
    <tunnel at="5,4" to="5,6"/>
    <belt path="7,4 7,5 0,5"/>
    <belt path="5,7 0,7"/>
    <belt path="3,9 0,9"/>
  </shortcut>
  <shortcut level="borrowed-time" what="rob the gear line">
    <press at="1,6" facing="south"/>
    <belt path="0,12 3,12 3,13"/>
    <belt path="2,14 0,14"/>
    <belt path="3,16 3,15"/>
    <miner at="3,17" facing="north"/>
    <combiner at="3,14" facing="east"/>
    <lift at="4,9"/>
    <slicer at="1,15" facing="north"/>
  </shortcut>
  <shortcut level="lights-on" what="leave the workers at their stoves"/>
  <shortcut level="too-good-to-burn" what="burn some of the coal">
    <belt path="11,7 8,7 8,5"/>
    <belt path="9,4 11,4"/>
    <belt path="8,0 8,3"/>
    <pylon at="7,5"/>
    <slicer at="10,5" facing="north"/>
    <combiner at="8,4" facing="west"/>
    <generator at="6,7"/>
    <arm at="7,7" facing="west"/>
  </shortcut>
  <shortcut level="brownout" what="change nothing"/>
  <shortcut level="brownout" what="no second generator">
    <refiner at="10,1" facing="west"/>
    <refiner at="12,1" facing="west"/>
    <refiner at="14,1" facing="west"/>
  </shortcut>
  <shortcut level="do-not-open" what="power only the near side">
    <miner at="18,11" facing="west"/>
    <arm at="17,11" facing="west"/>
    <generator at="16,11"/>
    <pylon at="15,8"/>
  </shortcut>
  <shortcut level="broom-cupboard" what="leave Pia and Raj to it">
    <assembler at="2,2" makes="chip"/>
    <arm at="1,2" facing="east"/>
    <arm at="2,1" facing="south"/>
    <arm at="2,3" facing="north"/>
    <arm at="1,4" facing="east" filter="plastic"/>
    <storage at="2,4"/>
    <arm at="3,2" facing="east"/>
    <storage at="4,2"/>
    <arm at="5,2" facing="east"/>
    <storage at="6,2"/>
    <arm at="6,1" facing="north"/>
  </shortcut>
  <shortcut level="jack-of-all-trades" what="start on each order when it is due">
    <belt path="7,12 7,9 6,9"/>
    <belt path="4,11 4,12"/>
    <belt path="0,9 2,9"/>
    <assembler at="4,9" makes="silicon"/>
    <arm at="3,9" facing="east"/>
    <arm at="5,9" facing="west"/>
    <arm at="4,10" facing="south"/>
    <wait order="2"/>
    <arm at="4,8" facing="south"/>
    <belt path="0,7 4,7"/>
    <lift at="4,9"/>
    <assembler at="4,9" makes="steel"/>
    <wait order="3"/>
    <lift at="4,9"/>
    <assembler at="13,9" makes="chip"/>
    <refiner at="14,6" facing="west"/>
    <belt path="13,5 13,7"/>
    <belt path="10,12 10,9 11,9"/>
    <belt path="13,11 13,12"/>
    <belt path="16,12 16,9 15,9"/>
    <arm at="12,9" facing="east"/>
    <arm at="13,10" facing="south"/>
    <arm at="14,9" facing="west"/>
    <arm at="13,8" facing="south"/>
  </shortcut>
  <shortcut level="kindling" what="run on the coal alone">
    <belt path="8,12 8,9 5,9"/>
    <belt path="4,10 4,12"/>
    <belt path="0,9 3,9"/>
    <belt path="0,6 1,6"/>
    <pylon at="6,8"/>
    <combiner at="4,9" facing="north"/>
    <arm at="2,6" facing="east"/>
  </shortcut>
  <shortcut level="the-long-hall" what="one shop at a time, with empty hands one way">
    <refiner at="27,1" facing="east"/>
    <press at="26,4" facing="north"/>
    <slicer at="25,1" facing="west"/>
    <belt path="0,7 4,7" facing="north"/>
    <belt path="3,6 0,6"/>
    <belt path="0,5 2,5" facing="north"/>
    <belt path="0,3 2,3" facing="south"/>
    <belt path="3,4 4,4 4,5"/>
    <combiner at="2,4" facing="west"/>
    <combiner at="4,6" facing="east"/>
  </shortcut>
  <shortcut level="not-a-pebble-more" what="half and half, and wait for Mungo">
    <slicer at="1,3" facing="east"/>
    <press at="1,2" facing="east"/>
    <refiner at="1,1" facing="east"/>
    <belt path="2,3 2,0"/>
    <belt path="5,4 5,0"/>
    <belt path="0,4 4,4"/>
    <belt path="0,8 3,8 3,5"/>
    <press at="4,3" facing="south"/>
  </shortcut>
  <shortcut level="oil-and-trouble" what="share the oil">
    <miner at="6,5" facing="east"/>
    <belt path="7,5 7,4 9,4"/>
    <belt path="8,5 9,5 9,6"/>
    <belt path="10,3 12,3"/>
    <belt path="9,0 9,2"/>
    <refiner at="7,3" facing="south"/>
    <combiner at="9,3" facing="west"/>
    <combiner at="9,7" facing="west"/>
    <miner at="9,10" facing="north"/>
    <belt path="9,9 9,8"/>
    <belt path="10,7 12,7"/>
  </shortcut>
  <shortcut level="gnomes-to-spaceships" what="leave the old works alone">
    <belt path="6,0 6,4 0,4"/>
  </shortcut>
  <shortcut level="some-rocket-science" what="all four parts on one belt, for one arm">
    <belt path="0,10 3,10 3,6"/>
    <belt path="0,5 3,5"/>
    <belt path="3,0 3,4"/>
    <belt path="8,0 8,3 4,3"/>
    <silo at="6,6" makes="rocket"/>
    <arm at="4,5" facing="east"/>
  </shortcut>
  <shortcut level="launch-window" what="blame the workers">
    <press at="1,9" facing="north"/>
    <refiner at="13,1" facing="west"/>
  </shortcut>
</shortcuts>
