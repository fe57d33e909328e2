<?xml version="1.0" encoding="UTF-8"?>
<!-- Every rate, machine, item, recipe and prop. docs/level-format.md describes this file. -->
<catalog rules="2">
  <!-- Speeds are tiles a second, times are seconds, and distances are tiles. -->
  <rates belt-speed="0.75" fast-belt-speed="1.5" tunnel-gap="4"
         arm-swing="0.5" miner-time="2" node-time="2" worker-slowdown="4" assembler-batches="2"
         generator-fuel-items="2" generator-power="6" pylon-range="3"
         walk-speed="4" reach="2" autopilot-pause="0.25" fast-forward="4"/>

  <machine id="belt" name="Belt" color="#ff9a2e" summary="Carries items the way it faces."/>
  <machine id="fast-belt" name="Fast belt" color="#3d8bfd" summary="Carries items twice as fast as a belt."/>
  <machine id="splitter" name="Splitter" color="#ff9a2e" summary="Shares items between the belts around it, or sorts one kind out."/>
  <machine id="switch" name="Switch" color="#ffd23f" summary="Sends items one way or another: flip it, or let it follow the orders."/>
  <machine id="tunnel" name="Tunnel" color="#ff9a2e" summary="Takes items under walls, belts and machines."/>
  <machine id="slicer" name="Slicer" color="#f0524f" summary="Cuts the items on the belt that it faces."/>
  <machine id="press" name="Press" color="#2fc4b2" summary="Presses the items on the belt that it faces."/>
  <machine id="refiner" name="Refiner" color="#9b6bdf" summary="Heats the items on the belt that it faces."/>
  <machine id="combiner" name="Combiner" color="#3d8bfd" summary="Joins an item from each side, and puts the product behind it."/>
  <machine id="storage" name="Storage" color="#3d8bfd" summary="Holds any number of items."/>
  <machine id="arm" name="Arm" color="#ffd23f" summary="Moves items from the tile behind it to the tile that it faces."/>
  <machine id="miner" name="Miner" color="#58c95e" summary="Digs up the deposit that it stands on."/>
  <machine id="node" name="Node" color="#58c95e" summary="Gives its item to each belt beside it in turn."/>
  <machine id="assembler" name="Assembler" color="#5f8799" summary="Builds a product from up to three ingredients. Arms load and unload it."/>
  <machine id="silo" name="Silo" color="#a9c4cf" summary="Builds a rocket from the parts that arms bring, and launches it."/>
  <machine id="generator" name="Generator" color="#f0524f" summary="Burns fuel to power robots and assemblers."/>
  <machine id="pylon" name="Pylon" color="#ffd23f" summary="Connects the machines and pylons near it to one power network."/>
  <machine id="worker" name="Worker" color="#ff9a2e" summary="Does a robot's job by hand, slowly. Bring that robot, and they go home safe."/>

  <!-- Ores, in the order that a sandbox offers them -->
  <item id="iron-ore" name="Iron ore" model="iron-ore" color="#a3685a" ore="true"/>
  <item id="copper-ore" name="Copper ore" model="copper-ore" color="#3fa58c" ore="true"/>
  <item id="coal" name="Coal" model="coal" color="#34323f" fuel="10" ore="true"/>
  <item id="stone" name="Stone" model="stone" color="#9aa0ab" ore="true"/>
  <item id="oil" name="Oil" model="oil" color="#4a3570" ore="true"/>
  <item id="uranium" name="Uranium" model="uranium" color="#8fd93c" ore="true"/>

  <!-- Sawmill -->
  <item id="log" name="Log" model="log" color="#9a6238"/>
  <item id="plank" name="Plank" model="plank" color="#e8b56e"/>
  <item id="panel" name="Panel" model="panel" color="#f3d9a4"/>
  <item id="charcoal" name="Charcoal" model="charcoal" color="#5a4a48" fuel="9" uncountable="true"/>
  <item id="crate" name="Crate" model="crate" color="#c98f55"/>
  <recipe machine="slicer" makes="plank" time="1"><needs item="log"/></recipe>
  <recipe machine="press" makes="panel" time="1.5"><needs item="plank"/></recipe>
  <recipe machine="refiner" makes="charcoal" time="2"><needs item="log"/></recipe>
  <recipe machine="combiner" makes="crate" time="2"><needs item="plank"/><needs item="panel"/></recipe>

  <!-- Quarry -->
  <item id="gravel" name="Gravel" model="gravel" color="#7d8591" uncountable="true"/>
  <item id="sand" name="Sand" model="sand" color="#f0d58a" uncountable="true"/>
  <item id="glass" name="Glass" model="glass" color="#a8e6f5" uncountable="true"/>
  <item id="brick" name="Brick" model="brick" color="#c9583f"/>
  <item id="window" name="Window" model="window" color="#6fc3ea"/>
  <recipe machine="slicer" makes="gravel" time="1"><needs item="stone"/></recipe>
  <recipe machine="press" makes="sand" time="1"><needs item="gravel"/></recipe>
  <recipe machine="refiner" makes="glass" time="2"><needs item="sand"/></recipe>
  <recipe machine="press" makes="brick" time="1.5"><needs item="stone"/></recipe>
  <recipe machine="combiner" makes="window" time="2"><needs item="glass"/><needs item="plank"/></recipe>

  <!-- Foundry -->
  <item id="iron" name="Iron" model="iron" color="#b4bcc8" uncountable="true"/>
  <item id="plate" name="Plate" model="plate" color="#d3dde8"/>
  <item id="gear" name="Gear" model="gear" color="#8d9bb0"/>
  <item id="steel" name="Steel" model="steel" color="#5f7fa3" uncountable="true"/>
  <item id="copper" name="Copper" model="copper" color="#e07f45" uncountable="true"/>
  <item id="wire" name="Wire" model="wire" color="#f29a52" uncountable="true"/>
  <item id="motor" name="Motor" model="motor" color="#3d8bfd"/>
  <recipe machine="refiner" makes="iron" time="1.5"><needs item="iron-ore"/></recipe>
  <recipe machine="press" makes="plate" time="1"><needs item="iron"/></recipe>
  <recipe machine="slicer" makes="gear" time="1"><needs item="plate"/></recipe>
  <recipe machine="combiner" makes="steel" time="2"><needs item="iron"/><needs item="coal"/></recipe>
  <recipe machine="assembler" makes="steel" time="2"><needs item="iron"/><needs item="coal"/></recipe>
  <recipe machine="refiner" makes="copper" time="1.5"><needs item="copper-ore"/></recipe>
  <recipe machine="slicer" makes="wire" time="1"><needs item="copper"/></recipe>
  <recipe machine="assembler" makes="motor" time="2"><needs item="gear"/><needs item="wire" count="2"/><needs item="steel"/></recipe>

  <!-- Chip Works -->
  <item id="plastic" name="Plastic" model="plastic" color="#f48fc0" uncountable="true"/>
  <item id="silicon" name="Silicon" model="silicon" color="#6d7396" uncountable="true"/>
  <item id="wafer" name="Wafer" model="wafer" color="#a58cf0"/>
  <item id="chip" name="Chip" model="chip" color="#2f9e5b"/>
  <recipe machine="refiner" makes="plastic" time="2"><needs item="oil"/></recipe>
  <recipe machine="combiner" makes="silicon" time="2"><needs item="sand"/><needs item="coal"/></recipe>
  <recipe machine="assembler" makes="silicon" time="2"><needs item="sand"/><needs item="coal"/></recipe>
  <recipe machine="slicer" makes="wafer" time="1"><needs item="silicon"/></recipe>
  <recipe machine="assembler" makes="chip" time="3"><needs item="wafer"/><needs item="wire"/><needs item="plastic"/></recipe>

  <!-- Launch Site -->
  <item id="rod" name="Fuel rod" model="rod" color="#b8f54a" fuel="120"/>
  <item id="hull" name="Hull" model="hull" color="#eef1f6"/>
  <item id="engine" name="Engine" model="engine" color="#e8703a"/>
  <item id="guidance" name="Guidance unit" model="guidance" color="#2fc4b2"/>
  <item id="fuel" name="Rocket fuel" model="fuel" color="#ffd23f" uncountable="true"/>
  <item id="rocket" name="Rocket" model="rocket" color="#f0524f"/>
  <recipe machine="refiner" makes="rod" time="4"><needs item="uranium"/></recipe>
  <recipe machine="combiner" makes="hull" time="3"><needs item="steel"/><needs item="brick"/></recipe>
  <recipe machine="assembler" makes="hull" time="3"><needs item="steel"/><needs item="brick"/></recipe>
  <recipe machine="combiner" makes="engine" time="3"><needs item="motor"/><needs item="plastic"/></recipe>
  <recipe machine="assembler" makes="engine" time="3"><needs item="motor"/><needs item="plastic"/></recipe>
  <recipe machine="combiner" makes="guidance" time="3"><needs item="chip"/><needs item="glass"/></recipe>
  <recipe machine="assembler" makes="guidance" time="3"><needs item="chip"/><needs item="glass"/></recipe>
  <recipe machine="combiner" makes="fuel" time="2"><needs item="oil"/><needs item="coal"/></recipe>
  <recipe machine="assembler" makes="fuel" time="2"><needs item="oil"/><needs item="coal"/></recipe>
  <recipe machine="silo" makes="rocket" time="8"><needs item="hull" count="3"/><needs item="engine" count="2"/><needs item="guidance" count="2"/><needs item="fuel" count="4"/></recipe>

  <!-- A loose prop can be shoved about, and blocks nothing. -->
  <prop id="cone" loose="true"/>
  <prop id="box" loose="true"/>
  <prop id="barrel" loose="true"/>
  <prop id="plant"/>
  <prop id="crates"/>
  <prop id="pallets"/>
  <prop id="drums"/>
  <prop id="workbench"/>
  <prop id="lockers"/>
  <prop id="cooler"/>
  <prop id="vending"/>
  <prop id="forklift"/>
  <prop id="toolchest"/>
  <prop id="desk"/>
  <prop id="lamp"/>
  <prop id="log-pile"/>
  <prop id="plank-stack"/>
  <prop id="sawhorse"/>
  <prop id="boulder"/>
  <prop id="mine-cart"/>
  <prop id="sacks"/>
  <prop id="anvil"/>
  <prop id="crucible"/>
  <prop id="ingots"/>
  <prop id="server"/>
  <prop id="microscope"/>
  <prop id="gas-bottles"/>
  <prop id="fuel-tank"/>
  <prop id="dish"/>
  <prop id="console"/>
</catalog>
