<DOC>
<DOCID>01_SaltWar</DOCID>
<TEXT>
The Salt War

Avaloria closed the salt road on <TIMEX2 val="1741-10-03">3 October 1741</TIMEX2>, in breach of a treaty of <TIMEX2 val="1698">1698</TIMEX2>. Its troops reached Port Alder on <TIMEX2 val="1741-11-20">20 November</TIMEX2>, and the siege began <TIMEX2 val="1741-11-21">the next day</TIMEX2>. After <TIMEX2 val="P3M">three months</TIMEX2> the town was starving, and it surrendered in <TIMEX2 val="1742-02">February</TIMEX2>.

Talks were held on <TIMEX2 val="1742-06-04">4</TIMEX2>-<TIMEX2 val="1742-06-09">9 June 1742</TIMEX2>. The road opened again at <TIMEX2 val="1742" mod="END">the end of the year</TIMEX2>, and 1500 prisoners went home.
</TEXT>
</DOC>
