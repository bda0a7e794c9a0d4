<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Undermined" par="22" sun="200" plants="wallnut peashooter potatomine spikeweed" mowers="" moves="4"
  tip="A Digger passes under shots and walls, and comes up in column 3. Meet it there, or use traps, which reach it anywhere.">
  <Plant type="peashooter" x="4" y="1"/>
  <Plant type="peashooter" x="5" y="1"/>
  <Plant type="peashooter" x="0" y="3"/>
  <Plant type="peashooter" x="1" y="3"/>
  <Plant type="wallnut" x="5" y="3"/>
  <Zombie type="digger" x="5" y="3"/>
  <Zombie type="digger" x="6" y="1"/>
  <Zombie type="digger" x="6" y="1"/>
  <Zombie type="digger" x="6" y="1"/>
  <Zombie type="digger" x="7" y="3"/>
  <Zombie type="digger" x="7" y="3"/>
  <Zombie type="digger" x="7" y="3"/>
  <Zombie type="bucket" x="8" y="1"/>
  <Zombie type="digger" x="8" y="3"/>
</LevelInfo>
