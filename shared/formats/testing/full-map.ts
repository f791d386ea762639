import { noiseImage } from './tiled-files.ts';

/** A map with one of everything, also from after Tiled 1.8 and from no version at all. It is laid out as Tiled saves. */
export const fullMap = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" tiledversion="1.12.0" class="Dungeon" orientation="orthogonal" renderorder="left-up" width="3" height="2" tilewidth="8" tileheight="8" infinite="0" parallaxoriginx="4" parallaxoriginy="2" backgroundcolor="#80102030" nextlayerid="20" nextobjectid="40" gravity="9">
 <editorsettings>
  <export target="out.lua" format="lua"/>
 </editorsettings>
 <properties>
  <property name="boss" type="object" value="7"/>
  <property name="dark" type="bool" value="true"/>
  <property name="fog" type="color" value="#80a0b0c0"/>
  <property name="gone" type="object" value="33"/>
  <property name="mood" propertytype="Mood" value="grim"/>
  <property name="none" type="color" value=""/>
  <property name="poem">one
two</property>
  <property name="script" type="file" value="../run.lua"/>
  <property name="spawn" type="class" propertytype="Spawn">
   <properties>
    <property name="rate" type="float" value="2"/>
    <property name="tint" type="color" value="#ff000000"/>
   </properties>
  </property>
  <property name="waves" type="list">
   <item type="int" value="3"/>
   <item value="last"/>
  </property>
  <property name="wind" type="vector" value="1;2" unit="knots"/>
 </properties>
 <tileset firstgid="1" source="../sets/ground.tsx"/>
 <tileset firstgid="30" name="Props" tilewidth="12" tileheight="20" tilecount="2" columns="0" objectalignment="center">
  <tileoffset x="1" y="-2"/>
  <grid orientation="orthogonal" width="1" height="1"/>
  <tile id="0" type="tree">
   <image source="../art/tree.png" width="12" height="20"/>
  </tile>
  <tile id="300">
   <image source="../art/bush.png" width="6" height="5"/>
  </tile>
 </tileset>
 <imagelayer id="9" name="Sky" offsetx="2" offsety="1" parallaxx="0.5" parallaxy="0.25" repeatx="1">
  <image source="../art/bush.png" width="6" height="5"/>
 </imagelayer>
 <group id="4" name="World" opacity="0.5" tintcolor="#ff8080">
  <layer id="2" name="Ground" class="Floor" width="3" height="2" mode="multiply">
   <properties>
    <property name="depth" type="int" value="-1"/>
   </properties>
   <data encoding="csv">
1,2147483650,30,
0,330,4
</data>
   <shader name="ripple">
    <pass>one &amp; two</pass>
   </shader>
  </layer>
  <objectgroup color="#00ff00" draworder="index" id="3" name="Things" locked="1">
   <object id="7" name="Door" type="door" x="1.5" y="2" width="8" height="4" rotation="30" weight="12"/>
   <object id="3" name="Lever" class="lever" x="4" y="4" visible="0">
    <properties>
     <property name="opens" type="object" value="7"/>
    </properties>
    <point/>
   </object>
   <object id="4" x="0" y="0" width="4" height="6" opacity="0.5">
    <capsule/>
   </object>
   <object id="5" x="-20" y="3">
    <polyline points="0,0 4,-2.5 8,0"/>
   </object>
   <object id="6" x="2" y="2" width="20" height="9">
    <text fontfamily="Serif" color="#ff0000" wrap="1" halign="center">two
lines</text>
   </object>
   <object id="8" gid="2147483678" x="12" y="8" width="12" height="20"/>
   <object id="9" template="../kit/chest.tx" x="8" y="16"/>
   <object id="10" template="../kit/chest.tx" x="16" y="16" rotation="0">
    <properties>
     <property name="gold" type="int" value="9"/>
    </properties>
   </object>
  </objectgroup>
 </group>
 <weather rain="1"/>
</map>
`;

export const groundTileset = `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.12.0" name="Ground" class="Outdoor" tilewidth="8" tileheight="8" tilecount="4" columns="2">
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
 <image source="../art/ground.png" trans="ff00ff" width="16" height="16"/>
 <tile id="1" type="wall" probability="0.5">
  <properties>
   <property name="hard" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="4" x="0" y="0" width="8" height="8">
    <ellipse/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="1" duration="100"/>
   <frame tileid="2" duration="50"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Moss" class="Plants" type="corner" tile="-1">
   <wangcolor name="Green" color="#00ff00" tile="-1" probability="0.3">
    <properties>
     <property name="soft" type="bool" value="true"/>
    </properties>
   </wangcolor>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
`;

/** The map is `maps/full.tmx`. */
export const fullMapFiles = () => ({
  'maps/full.tmx': fullMap,
  'sets/ground.tsx': groundTileset,
  'kit/chest.tx': `<template><tileset firstgid="1" source="../sets/ground.tsx"/>
    <object name="Chest" type="loot" gid="3" width="8" height="8" rotation="90"><properties>
    <property name="gold" type="int" value="5"/><property name="locked" type="bool" value="true"/></properties></object></template>`,
  'art/ground.png': noiseImage(16, 16),
  'art/tree.png': noiseImage(12, 20, 2),
  'art/bush.png': noiseImage(6, 5, 3),
});
