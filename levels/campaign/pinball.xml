<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Pinball" par="8" sun="200" plants="wallnut peashooter snowpea" mowers="" moves="5"
  tip="One mine can take them all, if your peas knock the Dodgers into its lane. When you plant matters as much as where.">
  <Plant type="potatomine" x="3" y="2"/>
  <Zombie type="dodger" x="7" y="1"/>
  <Zombie type="dodger" x="7" y="1"/>
  <Zombie type="dodger" x="7" y="3"/>
  <Zombie type="dodger" x="7" y="3"/>
  <Zombie type="basic" x="7" y="2"/>
  <Zombie type="basic" x="7" y="2"/>
  <Zombie type="basic" x="7" y="2"/>
</LevelInfo>
