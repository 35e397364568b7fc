<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>QuantScope</name>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2 %</translation>
    </message>
    <message>
        <source>%1 G</source>
        <translation>%1 Mrd.</translation>
    </message>
    <message>
        <source>%1 M</source>
        <translation>%1 Mio.</translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 MACs</translation>
    </message>
    <message>
        <source>%1 See “quantscope-cli %2 --help”.</source>
        <translation>%1 Siehe „quantscope-cli %2 --help“.</translation>
    </message>
    <message>
        <source>%1 The inputs were made up; give a real sample as data to check the file with.</source>
        <translation>%1 Die Eingaben waren erfunden; geben Sie zum Prüfen der Datei ein echtes Beispiel als Daten an.</translation>
    </message>
    <message>
        <source>%1 The source model fails too, so the cause is in that model, or in the sample.</source>
        <translation>%1 Auch das Quellmodell scheitert, die Ursache liegt also in diesem Modell oder im Beispiel.</translation>
    </message>
    <message>
        <source>%1 The source model runs, so the new form is the cause. Diagnose it for ort-cpu to find the node, or choose other types or another format.</source>
        <translation>%1 Das Quellmodell läuft, die Ursache ist also die neue Form. Diagnostizieren Sie sie für ort-cpu, um den Knoten zu finden, oder wählen Sie andere Typen oder ein anderes Format.</translation>
    </message>
    <message>
        <source>%1 The source model runs, so this form of “%2” is the cause. Keep that node in float.</source>
        <translation>%1 Das Quellmodell läuft, die Ursache ist also diese Form von „%2“. Lassen Sie diesen Knoten in Float.</translation>
    </message>
    <message>
        <source>%1 activations</source>
        <translation>%1-Aktivierungen</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 broadcasts only the second operand of a %2, and here the first is the smaller.</source>
        <translation>%1 erweitert bei %2 nur den zweiten Operanden per Broadcast, und hier ist der erste der kleinere.</translation>
    </message>
    <message>
        <source>%1 cannot broadcast %2 against %3 in a %4.</source>
        <translation>%1 kann in %4 keinen Broadcast von %2 gegen %3 ausführen.</translation>
    </message>
    <message>
        <source>%1 cannot convert between float and %2.</source>
        <translation>%1 kann nicht zwischen Float und %2 umwandeln.</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>%1 computes in float16. What stays in float is written as float32; inputs and outputs keep their types.</source>
        <translation>%1 rechnet in float16. Was in Float bleibt, wird als float32 geschrieben; Ein- und Ausgänge behalten ihre Typen.</translation>
    </message>
    <message>
        <source>%1 computes this %2 in float: %3.</source>
        <translation>%1 berechnet diesen %2-Knoten in Float: %3.</translation>
    </message>
    <message>
        <source>%1 confirms %2 verdicts, contradicts %3 and says nothing of %4.</source>
        <translation>%1 bestätigt %2 Urteile, widerlegt %3 und sagt nichts zu %4.</translation>
    </message>
    <message>
        <source>%1 converted or copied</source>
        <translation>%1 umgewandelt oder kopiert</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>%1 data</source>
        <translation>%1-Daten</translation>
    </message>
    <message>
        <source>%1 documents no int4 blocks of %2.</source>
        <translation>%1 dokumentiert keine int4-Blöcke der Größe %2.</translation>
    </message>
    <message>
        <source>%1 does not fuse Q and DQ nodes with this %2; only the QOperator form becomes an Int8 layer.</source>
        <translation>%1 verschmilzt Q- und DQ-Knoten nicht mit diesem %2-Knoten; nur die QOperator-Form wird zu einer Int8-Schicht.</translation>
    </message>
    <message>
        <source>%1 does not run %2 with these types and this granularity (rule %3).</source>
        <translation>%1 führt %2 mit diesen Typen und dieser Granularität nicht aus (Regel %3).</translation>
    </message>
    <message>
        <source>%1 does not run the %2 format quantized.</source>
        <translation>%1 führt das Format %2 nicht quantisiert aus.</translation>
    </message>
    <message>
        <source>%1 does not run under ONNX Runtime.</source>
        <translation>%1 läuft nicht unter ONNX Runtime.</translation>
    </message>
    <message>
        <source>%1 does not take this %2: %3.</source>
        <translation>%1 übernimmt diesen %2-Knoten nicht: %3.</translation>
    </message>
    <message>
        <source>%1 fails on a 16-bit QuantizeLinear whose input is also an output of the graph.</source>
        <translation>%1 scheitert an einem 16-Bit-QuantizeLinear, dessen Eingang zugleich ein Ausgang des Graphen ist.</translation>
    </message>
    <message>
        <source>%1 fails on this %2: %3.</source>
        <translation>%1 scheitert an diesem %2-Knoten: %3.</translation>
    </message>
    <message>
        <source>%1 fails on “%2” for a reason that no rule knows: %3</source>
        <translation>%1 scheitert an „%2“ aus einem Grund, den keine Regel kennt: %3</translation>
    </message>
    <message>
        <source>%1 gives wrong numbers for a Gemm of more than one row whose bias “%2” is int32 behind a DequantizeLinear.</source>
        <translation>%1 liefert falsche Zahlen für ein Gemm mit mehr als einer Zeile, dessen Bias „%2“ als int32 hinter einem DequantizeLinear steht.</translation>
    </message>
    <message>
        <source>%1 gives wrong numbers for this %2: %3.</source>
        <translation>%1 liefert für diesen %2-Knoten falsche Zahlen: %3.</translation>
    </message>
    <message>
        <source>%1 has blocks for 4-bit and float8 tensors, but not for int8.</source>
        <translation>%1 kennt Blöcke für 4-Bit- und float8-Tensoren, aber nicht für int8.</translation>
    </message>
    <message>
        <source>%1 has changed since the project was saved. The choices that still match are kept.</source>
        <translation>%1 hat sich seit dem Speichern des Projekts geändert. Die Einstellungen, die noch passen, bleiben erhalten.</translation>
    </message>
    <message>
        <source>%1 has no %2 for %3 tensors.</source>
        <translation>%1 hat kein %2 für %3-Tensoren.</translation>
    </message>
    <message>
        <source>%1 has no %2 kernel for %3 weights.</source>
        <translation>%1 hat keinen %2-Kernel für %3-Gewichte.</translation>
    </message>
    <message>
        <source>%1 has no %2 of opset %3.</source>
        <translation>%1 hat kein %2 aus Opset %3.</translation>
    </message>
    <message>
        <source>%1 has no %2 of the domain “%3”, unless a library of custom operators brings it.</source>
        <translation>%1 hat kein %2 der Domäne „%3“, sofern keine Bibliothek eigener Operatoren es mitbringt.</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 hat kein %2.</translation>
    </message>
    <message>
        <source>%1 has no %2; it takes a %3 between Q and DQ nodes.</source>
        <translation>%1 hat kein %2; es nimmt ein %3 zwischen Q- und DQ-Knoten.</translation>
    </message>
    <message>
        <source>%1 has no kernel for int8 activations together with a weight that has zero points.</source>
        <translation>%1 hat keinen Kernel für int8-Aktivierungen zusammen mit einem Gewicht, das Nullpunkte hat.</translation>
    </message>
    <message>
        <source>%1 has no kernel for weights in blocks together with quantized activations.</source>
        <translation>%1 hat keinen Kernel für Gewichte in Blöcken zusammen mit quantisierten Aktivierungen.</translation>
    </message>
    <message>
        <source>%1 has no quantized kernel for %2 in the %3 format.</source>
        <translation>%1 hat im Format %3 keinen quantisierten Kernel für %2.</translation>
    </message>
    <message>
        <source>%1 has no quantized kernel for %2.</source>
        <translation>%1 hat keinen quantisierten Kernel für %2.</translation>
    </message>
    <message>
        <source>%1 has no weight-only kernel for %2: the file shrinks, but the work is done in float.</source>
        <translation>%1 hat keinen Nur-Gewichte-Kernel für %2: Die Datei schrumpft, aber gerechnet wird in Float.</translation>
    </message>
    <message>
        <source>%1 is missing, because --%2 takes every word up to the next option, “%3” too. Write %1 before --%2.</source>
        <translation>%1 fehlt, weil --%2 jedes Wort bis zur nächsten Option nimmt, auch „%3“. Schreiben Sie %1 vor --%2.</translation>
    </message>
    <message>
        <source>%1 is missing. Usage: quantscope-cli %2 %3</source>
        <translation>%1 fehlt. Aufruf: quantscope-cli %2 %3</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 liegt außerhalb des Bereichs.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is predicted to get %n node(s) wrong</source>
        <translation>
            <numerusform>%1 berechnet voraussichtlich %n Knoten falsch</numerusform>
            <numerusform>%1 berechnet voraussichtlich %n Knoten falsch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is predicted to reject %n node(s)</source>
        <translation>
            <numerusform>%1 lehnt voraussichtlich %n Knoten ab</numerusform>
            <numerusform>%1 lehnt voraussichtlich %n Knoten ab</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is quantized already. Quantizing it again replaces its Q/DQ nodes; the float model would give a better result.</source>
        <translation>%1 ist bereits quantisiert. Erneutes Quantisieren ersetzt die Q/DQ-Knoten; das Float-Modell ergäbe ein besseres Ergebnis.</translation>
    </message>
    <message>
        <source>%1 k</source>
        <translation>%1 Tsd.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 needs symmetric activations.</source>
        <translation>%1 braucht symmetrische Aktivierungen.</translation>
    </message>
    <message>
        <source>%1 needs symmetric weights.</source>
        <translation>%1 braucht symmetrische Gewichte.</translation>
    </message>
    <message>
        <source>%1 of its time goes into conversions and copies.</source>
        <translation>%1 seiner Zeit entfallen auf Umwandlungen und Kopien.</translation>
    </message>
    <message>
        <source>%1 of its values differ</source>
        <translation>%1 seiner Werte weichen ab</translation>
    </message>
    <message>
        <source>%1 of the kernel time could not be traced to nodes of this model.</source>
        <translation>%1 der Kernelzeit ließen sich keinem Knoten dieses Modells zuordnen.</translation>
    </message>
    <message>
        <source>%1 of the kernel time goes to Q/DQ, conversions, layout changes and copies.</source>
        <translation>%1 der Kernelzeit entfallen auf Q/DQ, Umwandlungen, Layoutwechsel und Kopien.</translation>
    </message>
    <message>
        <source>%1 of the pixels differ</source>
        <translation>%1 der Pixel weichen ab</translation>
    </message>
    <message>
        <source>%1 on %2 (%3)</source>
        <translation>%1 auf %2 (%3)</translation>
    </message>
    <message>
        <source>%1 on the %2, in %3</source>
        <translation>%1 auf der %2, in %3</translation>
    </message>
    <message>
        <source>%1 refuses the model.</source>
        <translation>%1 lehnt das Modell ab.</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>%1 renamed</source>
        <translation>%1 umbenannt</translation>
    </message>
    <message>
        <source>%1 retyped</source>
        <translation>%1 mit anderem Typ</translation>
    </message>
    <message>
        <source>%1 runs a quantized %2 on the host CPU.</source>
        <translation>%1 führt ein quantisiertes %2 auf der Host-CPU aus.</translation>
    </message>
    <message>
        <source>%1 stays in float: %2.</source>
        <translation>%1 bleibt in Float: %2.</translation>
    </message>
    <message>
        <source>%1 stays in float: it has no QOperator form unless the Q before it can do its work.</source>
        <translation>%1 bleibt in Float: Es hat keine QOperator-Form, außer das Q davor kann seine Arbeit übernehmen.</translation>
    </message>
    <message>
        <source>%1 takes a %2 between Q and DQ nodes, but not on bare integers.</source>
        <translation>%1 nimmt ein %2 zwischen Q- und DQ-Knoten, aber nicht auf bloßen Ganzzahlen.</translation>
    </message>
    <message>
        <source>%1 takes activations of type %2 here, not %3.</source>
        <translation>%1 nimmt hier Aktivierungen vom Typ %2, nicht %3.</translation>
    </message>
    <message>
        <source>%1 takes it, and does the arithmetic in float.</source>
        <translation>%1 übernimmt ihn und rechnet in Float.</translation>
    </message>
    <message>
        <source>%1 takes the model.</source>
        <translation>%1 nimmt das Modell an.</translation>
    </message>
    <message>
        <source>%1 takes weights of type %2 here, not %3.</source>
        <translation>%1 nimmt hier Gewichte vom Typ %2, nicht %3.</translation>
    </message>
    <message>
        <source>%1 times as fast as the source: %2 ms against %3 ms, on one thread of this computer.</source>
        <translation>%1-mal so schnell wie das Quellmodell: %2 ms gegenüber %3 ms, auf einem Thread dieses Computers.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 took no node of this model: these are not its times.</source>
        <translation>%1 hat keinen Knoten dieses Modells übernommen: Dies sind nicht seine Zeiten.</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>%1 unverändert</translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation>%1-Gewichte</translation>
    </message>
    <message>
        <source>%1 · %2 MACs</source>
        <translation>%1 · %2 MACs</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>%1 “%2”: %3</source>
        <translation>%1 „%2“: %3</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 → %2%</source>
        <translation>%1 → %2 %</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n scale(s)</source>
        <translation>
            <numerusform>%1, %n Skala</numerusform>
            <numerusform>%1, %n Skalen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from %2.</source>
        <translation>%1, vorher %2.</translation>
    </message>
    <message>
        <source>%1, in float</source>
        <translation>%1, in Float</translation>
    </message>
    <message>
        <source>%1, in integers</source>
        <translation>%1, in Ganzzahlen</translation>
    </message>
    <message>
        <source>%1, scale %2, zero %3</source>
        <translation>%1, Skala %2, Null %3</translation>
    </message>
    <message>
        <source>%1, with %2 each run</source>
        <translation>%1, mit %2 je Lauf</translation>
    </message>
    <message>
        <source>%1, with dynamic dimensions taken as 1</source>
        <translation>%1, dynamische Dimensionen als 1 gezählt</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1. On made-up inputs the model&apos;s SQNR against a run without optimizations is %2 dB.</source>
        <translation>%1. Mit erfundenen Eingaben beträgt das SQNR des Modells gegenüber einem Lauf ohne Optimierungen %2 dB.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 of 100 (95%: %3 to %4).</source>
        <translation>%1: %2 von 100 (95 %: %3 bis %4).</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of the MACs, %Ln node(s)</source>
        <translation>
            <numerusform>%1: %2 der MACs, %Ln Knoten</numerusform>
            <numerusform>%1: %2 der MACs, %Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 on each run</source>
        <translation>%1: %2 je Lauf</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 bis %3</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1: %2 → %3, a drop of %4 points (95%: %5 to %6).</source>
        <translation>%1: %2 → %3, ein Rückgang um %4 Punkte (95 %: %5 bis %6).</translation>
    </message>
    <message>
        <source>%1: %2 → %3.</source>
        <translation>%1: %2 → %3.</translation>
    </message>
    <message>
        <source>%1: %2, mean %3</source>
        <translation>%1: %2, Mittel %3</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n change(s).</source>
        <translation>
            <numerusform>%1: %n Änderung.</numerusform>
            <numerusform>%1: %n Änderungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n file(s) of another kind than the samples will not be used, such as “%2”.</source>
        <translation>
            <numerusform>%1: %n Datei anderer Art als die Beispiele wird nicht verwendet: „%2“.</numerusform>
            <numerusform>%1: %n Dateien anderer Art als die Beispiele werden nicht verwendet, etwa „%2“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n operator(s)</source>
        <translation>
            <numerusform>%1: %n Operator</numerusform>
            <numerusform>%1: %n Operatoren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n row(s) name no node of the model.</source>
        <translation>
            <numerusform>%1: %n Zeile nennt keinen Knoten des Modells.</numerusform>
            <numerusform>%1: %n Zeilen nennen keinen Knoten des Modells.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: A class of the labels and a class of the model are expected.</source>
        <translation>%1: Erwartet werden eine Klasse der Labels und eine Klasse des Modells.</translation>
    </message>
    <message numerus="yes">
        <source>%1: No class is given for %n sample(s), such as “%2”. Accuracy is measured without them.</source>
        <translation>
            <numerusform>%1: Für %n Beispiel ist keine Klasse angegeben: „%2“. Die Genauigkeit wird ohne es gemessen.</numerusform>
            <numerusform>%1: Für %n Beispiele ist keine Klasse angegeben, etwa „%2“. Die Genauigkeit wird ohne sie gemessen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: ONNX&apos;s checker objects, but a runtime may still take the file: %2</source>
        <translation>%1: Der ONNX-Checker hat Einwände, aber eine Runtime nimmt die Datei womöglich trotzdem: %2</translation>
    </message>
    <message>
        <source>%1: Only .npy and .npz files can hold sequences.</source>
        <translation>%1: Nur .npy- und .npz-Dateien können Sequenzen enthalten.</translation>
    </message>
    <message>
        <source>%1: Only the first %L2 characters are used.</source>
        <translation>%1: Nur die ersten %L2 Zeichen werden verwendet.</translation>
    </message>
    <message>
        <source>%1: Preprocessing applies to images only. These samples are fed as they are.</source>
        <translation>%1: Die Vorverarbeitung gilt nur für Bilder. Diese Beispiele werden unverändert eingespeist.</translation>
    </message>
    <message>
        <source>%1: QuantScope report</source>
        <translation>%1: QuantScope-Bericht</translation>
    </message>
    <message numerus="yes">
        <source>%1: The model lacks %n of the labels&apos; classes, such as “%2”. Their boxes are left out.</source>
        <translation>
            <numerusform>%1: Dem Modell fehlt %n Klasse der Labels: „%2“. Ihre Boxen werden ausgelassen.</numerusform>
            <numerusform>%1: Dem Modell fehlen %n Klassen der Labels, etwa „%2“. Ihre Boxen werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: There are no labels for %n sample(s), such as “%2”. The score is measured without them.</source>
        <translation>
            <numerusform>%1: Für %n Beispiel gibt es keine Labels: „%2“. Der Score wird ohne es gemessen.</numerusform>
            <numerusform>%1: Für %n Beispiele gibt es keine Labels, etwa „%2“. Der Score wird ohne sie gemessen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: There is no file for %n image(s), such as “%2”. They count as showing no objects.</source>
        <translation>
            <numerusform>%1: Für %n Bild gibt es keine Datei: „%2“. Es gilt als Bild ohne Objekte.</numerusform>
            <numerusform>%1: Für %n Bilder gibt es keine Datei, etwa „%2“. Sie gelten als Bilder ohne Objekte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: it no longer applies. %2</source>
        <translation>%1: Das ist nicht mehr anwendbar. %2</translation>
    </message>
    <message>
        <source>%1: not checked, since the model did not run before either. %2</source>
        <translation>%1: nicht geprüft, da das Modell auch vorher nicht lief. %2</translation>
    </message>
    <message>
        <source>%1: refused, since a run shows that it breaks the model. %2</source>
        <translation>%1: abgelehnt, da ein Lauf zeigt, dass es das Modell unbrauchbar macht. %2</translation>
    </message>
    <message>
        <source>%1: values differ</source>
        <translation>%1: Werte unterscheiden sich</translation>
    </message>
    <message>
        <source>%1: “%2” has been given another class before.</source>
        <translation>%1: „%2“ wurde zuvor schon eine andere Klasse zugewiesen.</translation>
    </message>
    <message>
        <source>%1: “%2” is neither a class index nor the name of one class.</source>
        <translation>%1: „%2“ ist weder ein Klassenindex noch der Name genau einer Klasse.</translation>
    </message>
    <message>
        <source>%L1 matched, %L2 lost, %L3 new</source>
        <translation>%L1 zugeordnet, %L2 verloren, %L3 neu</translation>
    </message>
    <message>
        <source>%L1, stored as %2</source>
        <translation>%L1, gespeichert als %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conversion(s), %1 a run</source>
        <translation>
            <numerusform>%Ln Umwandlung, %1 je Lauf</numerusform>
            <numerusform>%Ln Umwandlungen, %1 je Lauf</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fallback node(s)</source>
        <translation>
            <numerusform>%Ln Fallback-Knoten</numerusform>
            <numerusform>%Ln Fallback-Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) rejected</source>
        <translation>
            <numerusform>%Ln Knoten abgelehnt</numerusform>
            <numerusform>%Ln Knoten abgelehnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s)</source>
        <translation>
            <numerusform>%Ln Partition</numerusform>
            <numerusform>%Ln Partitionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln transfer(s) to and from the host, %1 a run</source>
        <translation>
            <numerusform>%Ln Transfer vom und zum Host, %1 je Lauf</numerusform>
            <numerusform>%Ln Transfers vom und zum Host, %1 je Lauf</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsafe node(s)</source>
        <translation>
            <numerusform>%Ln unsicherer Knoten</numerusform>
            <numerusform>%Ln unsichere Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s) of sound.</source>
        <translation>
            <numerusform>%n Tonausschnitt.</numerusform>
            <numerusform>%n Tonausschnitte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s).</source>
        <translation>
            <numerusform>%n Bild.</numerusform>
            <numerusform>%n Bilder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input(s)</source>
        <translation>
            <numerusform>%n Eingang</numerusform>
            <numerusform>%n Eingänge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) widened, %1 of the MACs.</source>
        <translation>
            <numerusform>%n Schicht verbreitert, %1 der MACs.</numerusform>
            <numerusform>%n Schichten verbreitert, %1 der MACs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) with 4-bit weights.</source>
        <translation>
            <numerusform>%n Schicht mit 4-Bit-Gewichten.</numerusform>
            <numerusform>%n Schichten mit 4-Bit-Gewichten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) did not pass --fail-on.</source>
        <translation>
            <numerusform>%n Knoten hat --fail-on nicht bestanden.</numerusform>
            <numerusform>%n Knoten haben --fail-on nicht bestanden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) fell back from %1 to the CPU, for %2 ms.</source>
        <translation>
            <numerusform>%n Knoten fiel von %1 auf die CPU zurück, für %2 ms.</numerusform>
            <numerusform>%n Knoten fielen von %1 auf die CPU zurück, für %2 ms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) ran on another provider than predicted.</source>
        <translation>
            <numerusform>%n Knoten lief auf einem anderen Provider als vorhergesagt.</numerusform>
            <numerusform>%n Knoten liefen auf einem anderen Provider als vorhergesagt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n output(s)</source>
        <translation>
            <numerusform>%n Ausgang</numerusform>
            <numerusform>%n Ausgänge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) held nothing but one value, such as “%1”.</source>
        <translation>
            <numerusform>%n Beispiel enthielt nur einen einzigen Wert: „%1“.</numerusform>
            <numerusform>%n Beispiele enthielten nur einen einzigen Wert, etwa „%1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) only repeated another: “%1” is the same as “%2”.</source>
        <translation>
            <numerusform>%n Beispiel wiederholte nur ein anderes: „%1“ gleicht „%2“.</numerusform>
            <numerusform>%n Beispiele wiederholten nur andere: „%1“ gleicht „%2“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s), fed as they are.</source>
        <translation>
            <numerusform>%n Beispiel, unverändert eingespeist.</numerusform>
            <numerusform>%n Beispiele, unverändert eingespeist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s).</source>
        <translation>
            <numerusform>%n Text.</numerusform>
            <numerusform>%n Texte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n Thread</numerusform>
            <numerusform>%n Threads</numerusform>
        </translation>
    </message>
    <message>
        <source>0.6.1, 1.0.0 (the default) or 2.0.0.</source>
        <translation>0.6.1, 1.0.0 (Standard) oder 2.0.0.</translation>
    </message>
    <message>
        <source>1.24 is the provider inside ONNX Runtime; 2.x is the package onnxruntime-qnn.</source>
        <translation>1.24 ist der Provider in ONNX Runtime; 2.x ist das Paket onnxruntime-qnn.</translation>
    </message>
    <message>
        <source>16-bit float</source>
        <translation>16-Bit-Float</translation>
    </message>
    <message>
        <source>16-bit integer</source>
        <translation>16-Bit-Ganzzahl</translation>
    </message>
    <message>
        <source>4-bit or less</source>
        <translation>4 Bit oder weniger</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 Bit</translation>
    </message>
    <message>
        <source>8-bit kernels take no blocks, so the weights have a scale per channel. The weight-only format has blocks.</source>
        <translation>8-Bit-Kernel nehmen keine Blöcke, daher haben die Gewichte eine Skala je Kanal. Blöcke gibt es im Nur-Gewichte-Format.</translation>
    </message>
    <message>
        <source>8-bit products can saturate</source>
        <translation>8-Bit-Produkte können sättigen</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90. Perzentil</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>95%: %1 to %2</source>
        <translation>95 %: %1 bis %2</translation>
    </message>
    <message>
        <source>99% of the values lie from %1 to %2, but the range runs from %3 to %4. Narrow it, or use 16 bits.</source>
        <translation>99&#xa0;% der Werte liegen zwischen %1 und %2, aber der Bereich reicht von %3 bis %4. Verengen Sie ihn, oder nehmen Sie 16 Bit.</translation>
    </message>
    <message>
        <source>A .npy file holds one array, but the model has the inputs %1. Save each sample as a .npz file, with an array for each input.</source>
        <translation>Eine .npy-Datei enthält ein Array, aber das Modell hat die Eingänge %1. Speichern Sie jedes Beispiel als .npz-Datei mit einem Array je Eingang.</translation>
    </message>
    <message>
        <source>A DQ and a Q with the same parameters cancel out.</source>
        <translation>Ein DQ und ein Q mit gleichen Parametern heben sich auf.</translation>
    </message>
    <message>
        <source>A Q or DQ is alone between host nodes</source>
        <translation>Ein Q oder DQ steht allein zwischen Host-Knoten</translation>
    </message>
    <message>
        <source>A QuantizeLinear insists on int8</source>
        <translation>Ein QuantizeLinear besteht auf int8</translation>
    </message>
    <message>
        <source>A Resize extrapolates with the wrong value</source>
        <translation>Ein Resize extrapoliert mit dem falschen Wert</translation>
    </message>
    <message>
        <source>A backend is a file name without a folder.</source>
        <translation>Ein Backend ist ein Dateiname ohne Ordner.</translation>
    </message>
    <message>
        <source>A bias has the wrong scale</source>
        <translation>Ein Bias hat die falsche Skala</translation>
    </message>
    <message>
        <source>A bias is stored as int32</source>
        <translation>Ein Bias ist als int32 gespeichert</translation>
    </message>
    <message>
        <source>A comma cannot follow the last entry.</source>
        <translation>Auf den letzten Eintrag darf kein Komma folgen.</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>Ein Befehl fehlt.</translation>
    </message>
    <message>
        <source>A condition needs exactly one of “in”, “not_in”, “above” and “below”.</source>
        <translation>Eine Bedingung braucht genau eines von „in“, „not_in“, „above“ und „below“.</translation>
    </message>
    <message>
        <source>A device cannot be called “%1”, which reads as an address.</source>
        <translation>Ein Gerät kann nicht „%1“ heißen, denn das liest sich wie eine Adresse.</translation>
    </message>
    <message>
        <source>A dimension that is not fixed counts as 1.</source>
        <translation>Eine nicht feste Dimension zählt als 1.</translation>
    </message>
    <message>
        <source>A file was truncated, or could no longer be read, while it was in use.</source>
        <translation>Eine Datei wurde während der Verwendung gekürzt oder ließ sich nicht mehr lesen.</translation>
    </message>
    <message>
        <source>A folder of samples, or one file: images, text, sound, .npy, .npz or test_data_set folders.</source>
        <translation>Ein Ordner mit Beispielen oder eine Datei: Bilder, Text, Ton, .npy, .npz oder test_data_set-Ordner.</translation>
    </message>
    <message numerus="yes">
        <source>A graph of %n node(s)</source>
        <translation>
            <numerusform>Ein Graph mit %n Knoten</numerusform>
            <numerusform>Ein Graph mit %n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>A layer&apos;s blame is the share of the error at the outputs that it causes.</source>
        <translation>Der Fehleranteil einer Schicht ist der Teil des Fehlers an den Ausgängen, den sie verursacht.</translation>
    </message>
    <message>
        <source>A library on this computer to put on the device&apos;s library path. May be repeated.</source>
        <translation>Eine Bibliothek auf diesem Rechner, die in den Bibliothekspfad des Geräts kommt. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>A limit&apos;s status is one of: float, fallback, unsafe, rejected.</source>
        <translation>Der Status einer Grenze ist eines von: float, fallback, unsafe, rejected.</translation>
    </message>
    <message>
        <source>A mask of huge negative values would swamp the scale, so the nodes that handle it stay in float.</source>
        <translation>Eine Maske aus riesigen negativen Werten würde die Skala beherrschen, daher bleiben die Knoten, die sie verarbeiten, in Float.</translation>
    </message>
    <message>
        <source>A per-channel Q or DQ stands alone</source>
        <translation>Ein Q oder DQ mit Skalen je Kanal steht allein</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .svg, .png or .pdf.</source>
        <translation>Der Name eines Bildes muss auf .svg, .png oder .pdf enden.</translation>
    </message>
    <message>
        <source>A probability above %1 is past the output&apos;s range, and the int8 kernel wraps it around to a low one.</source>
        <translation>Eine Wahrscheinlichkeit über %1 liegt jenseits des Ausgangsbereichs, und der int8-Kernel lässt sie in eine niedrige umschlagen.</translation>
    </message>
    <message>
        <source>A provider&apos;s plugin library on the device.</source>
        <translation>Die Plugin-Bibliothek eines Providers auf dem Gerät.</translation>
    </message>
    <message>
        <source>A provider&apos;s setting is a word or a number, and may not name a file, folder or library.</source>
        <translation>Eine Provider-Einstellung ist ein Wort oder eine Zahl und darf keine Datei, keinen Ordner und keine Bibliothek nennen.</translation>
    </message>
    <message>
        <source>A range just overshoots its Clip</source>
        <translation>Ein Bereich ragt knapp über sein Clip hinaus</translation>
    </message>
    <message>
        <source>A range of releases needs an option named “version”.</source>
        <translation>Ein Versionsbereich braucht eine Option namens „version“.</translation>
    </message>
    <message>
        <source>A sample of the shape %1 is larger than %2.</source>
        <translation>Ein Beispiel der Form %1 ist größer als %2.</translation>
    </message>
    <message>
        <source>A saved device needs a name.</source>
        <translation>Ein gespeichertes Gerät braucht einen Namen.</translation>
    </message>
    <message>
        <source>A scale is not positive</source>
        <translation>Eine Skala ist nicht positiv</translation>
    </message>
    <message>
        <source>A scale or zero point beside it has the shape [1], so the runtime leaves it in float.</source>
        <translation>Eine Skala oder ein Nullpunkt daneben hat die Form [1], daher lässt die Runtime ihn in Float.</translation>
    </message>
    <message>
        <source>A shape has %1 dimensions; the limit is %2.</source>
        <translation>Eine Form hat %1 Dimensionen; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>A shape is not fixed</source>
        <translation>Eine Form ist nicht fest</translation>
    </message>
    <message>
        <source>A shared int8 constant breaks x64quantprecision</source>
        <translation>Eine geteilte int8-Konstante lässt x64quantprecision scheitern</translation>
    </message>
    <message>
        <source>A single scale is not a scalar</source>
        <translation>Eine einzelne Skala ist kein Skalar</translation>
    </message>
    <message>
        <source>A source of more than %1 is timed only with data.</source>
        <translation>Bei einem Quellmodell über %1 wird die Zeit nur mit Daten gemessen.</translation>
    </message>
    <message>
        <source>A split there would leave one of the parts empty.</source>
        <translation>Eine Teilung dort ließe einen der Teile leer.</translation>
    </message>
    <message>
        <source>A statistics file holds at most %1 and %L2 values.</source>
        <translation>Eine Statistikdatei fasst höchstens %1 und %L2 Werte.</translation>
    </message>
    <message>
        <source>A symmetric grid is centred on zero.</source>
        <translation>Ein symmetrisches Raster hat die Null in der Mitte.</translation>
    </message>
    <message>
        <source>A table from the classes of the labels to those of the model.</source>
        <translation>Eine Tabelle, die den Klassen der Labels die des Modells zuordnet.</translation>
    </message>
    <message>
        <source>A table of file names and classes, COCO JSON, a folder of YOLO text files, or a folder of masks. The default is labels.csv in the data folder, or a subfolder for each class. Without any, float&apos;s own answers are the labels.</source>
        <translation>Eine Tabelle mit Dateinamen und Klassen, COCO-JSON, ein Ordner mit YOLO-Textdateien oder ein Ordner mit Masken. Standard ist labels.csv im Datenordner oder ein Unterordner je Klasse. Ohne Labels dienen die Antworten des Float-Modells als Labels.</translation>
    </message>
    <message>
        <source>A tensor of shape %1 cannot take the shape %2.</source>
        <translation>Ein Tensor der Form %1 kann nicht die Form %2 annehmen.</translation>
    </message>
    <message numerus="yes">
        <source>A tensor of shape %1 has %n string(s).</source>
        <translation>
            <numerusform>Ein Tensor der Form %1 hat %n Zeichenkette.</numerusform>
            <numerusform>Ein Tensor der Form %1 hat %n Zeichenketten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A tensor of shape %1 has no element %2.</source>
        <translation>Ein Tensor der Form %1 hat kein Element %2.</translation>
    </message>
    <message>
        <source>A tensor of type %1 and shape %2 needs %3 bytes, but has %4.</source>
        <translation>Ein Tensor vom Typ %1 und der Form %2 braucht %3 Bytes, hat aber %4.</translation>
    </message>
    <message>
        <source>A value rounded to zero would become infinite after these nodes, so they stay in float.</source>
        <translation>Ein auf null gerundeter Wert würde nach diesen Knoten unendlich, daher bleiben sie in Float.</translation>
    </message>
    <message>
        <source>A value that is not a tensor passes between the layers.</source>
        <translation>Zwischen den Schichten wird ein Wert übergeben, der kein Tensor ist.</translation>
    </message>
    <message>
        <source>A variable for the runner. May be repeated.</source>
        <translation>Eine Variable für den Runner. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>A weight is not quantized</source>
        <translation>Ein Gewicht ist nicht quantisiert</translation>
    </message>
    <message>
        <source>A workbench for quantizing ONNX models.</source>
        <translation>Eine Werkbank zum Quantisieren von ONNX-Modellen.</translation>
    </message>
    <message>
        <source>A zero point is left out</source>
        <translation>Ein Nullpunkt ist weggelassen</translation>
    </message>
    <message>
        <source>A zero point is not 0</source>
        <translation>Ein Nullpunkt ist nicht 0</translation>
    </message>
    <message>
        <source>ARM</source>
        <translation>ARM</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>Absorbiert</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Accuracy was not measured</source>
        <translation>Die Genauigkeit wurde nicht gemessen</translation>
    </message>
    <message>
        <source>Accuracy was not measured. %1</source>
        <translation>Die Genauigkeit wurde nicht gemessen. %1</translation>
    </message>
    <message>
        <source>Accurate here, but unsafe on the target</source>
        <translation>Hier genau, aber auf dem Ziel unsicher</translation>
    </message>
    <message>
        <source>Accurate, but hardly smaller</source>
        <translation>Genau, aber kaum kleiner</translation>
    </message>
    <message>
        <source>Accurate, but rejected by the target</source>
        <translation>Genau, aber vom Ziel abgelehnt</translation>
    </message>
    <message>
        <source>Accurate, but slower</source>
        <translation>Genau, aber langsamer</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Activation grid</source>
        <translation>Aktivierungsraster</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Activations cannot have 4 bits, so these are uint8.</source>
        <translation>Aktivierungen können keine 4 Bit haben, daher sind diese uint8.</translation>
    </message>
    <message>
        <source>Add the output “%1”</source>
        <translation>Ausgang „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>After they part</source>
        <translation>Nach der Abweichung</translation>
    </message>
    <message>
        <source>After this long, write the best that was found. The default is 600.</source>
        <translation>Nach dieser Zeit das beste gefundene Ergebnis schreiben. Standard ist 600.</translation>
    </message>
    <message>
        <source>Align scales across data movement</source>
        <translation>Skalen über Datenbewegungen angleichen</translation>
    </message>
    <message>
        <source>All bits</source>
        <translation>Alle Bits</translation>
    </message>
    <message>
        <source>All choices are the target&apos;s defaults.</source>
        <translation>Alle Einstellungen sind die Standardwerte des Ziels.</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Alle Knoten</translation>
    </message>
    <message>
        <source>All that the target does not take lies behind %1, with hardly any of the work. Split the model there, and run the second part on the host.</source>
        <translation>Alles, was das Ziel nicht annimmt, liegt hinter %1 und macht kaum Arbeit. Teilen Sie das Modell dort, und führen Sie den zweiten Teil auf dem Host aus.</translation>
    </message>
    <message>
        <source>Allow it a larger size: the weights that matter most then get 8 bits.</source>
        <translation>Erlauben Sie eine größere Datei: Die wichtigsten Gewichte erhalten dann 8 Bit.</translation>
    </message>
    <message>
        <source>Alone, TensorRT refuses a model with one unsupported node. ONNX Runtime runs such a node elsewhere.</source>
        <translation>Allein lehnt TensorRT ein Modell mit einem nicht unterstützten Knoten ab. ONNX Runtime führt einen solchen Knoten anderswo aus.</translation>
    </message>
    <message>
        <source>Also write AIMET/QAIRT encodings, and the float model that they belong to.</source>
        <translation>Auch AIMET/QAIRT-Encodings schreiben, und das Float-Modell, zu dem sie gehören.</translation>
    </message>
    <message>
        <source>Also write the recipe that was used.</source>
        <translation>Auch das verwendete Rezept schreiben.</translation>
    </message>
    <message>
        <source>An AveragePool divides its last windows wrongly</source>
        <translation>Ein AveragePool teilt seine letzten Fenster falsch</translation>
    </message>
    <message>
        <source>An ONNX model or a project.</source>
        <translation>Ein ONNX-Modell oder ein Projekt.</translation>
    </message>
    <message>
        <source>An activation breaks its cluster</source>
        <translation>Eine Aktivierung zerreißt ihren Cluster</translation>
    </message>
    <message>
        <source>An address cannot hold a password. Put your key on the device with ssh-copy-id.</source>
        <translation>Eine Adresse darf kein Passwort enthalten. Bringen Sie Ihren Schlüssel mit ssh-copy-id auf das Gerät.</translation>
    </message>
    <message>
        <source>An input is not quantized</source>
        <translation>Ein Eingang ist nicht quantisiert</translation>
    </message>
    <message>
        <source>An input&apos;s position cannot be negative.</source>
        <translation>Die Position eines Eingangs kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>An int8 Softmax wraps around</source>
        <translation>Ein int8-Softmax schlägt um</translation>
    </message>
    <message>
        <source>An int8 tensor cannot become uint8</source>
        <translation>Ein int8-Tensor kann nicht zu uint8 werden</translation>
    </message>
    <message>
        <source>An int8 tensor has several readers</source>
        <translation>Ein int8-Tensor hat mehrere Leser</translation>
    </message>
    <message>
        <source>An integer Softmax overflows</source>
        <translation>Ein ganzzahliges Softmax läuft über</translation>
    </message>
    <message>
        <source>An operator is outside the target&apos;s limits</source>
        <translation>Ein Operator überschreitet die Grenzen des Ziels</translation>
    </message>
    <message>
        <source>An option of the provider, or a “session.” entry. May be repeated.</source>
        <translation>Eine Option des Providers oder ein „session.“-Eintrag. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>An option of the target; may be repeated. The command “targets” lists them.</source>
        <translation>Eine Option des Ziels; mehrfach möglich. Der Befehl „targets“ listet sie auf.</translation>
    </message>
    <message numerus="yes">
        <source>An output has another shape on %n input(s), so its values could not all be compared.</source>
        <translation>
            <numerusform>Eine Ausgabe hat bei %n Eingabe eine andere Form, daher ließen sich nicht alle Werte vergleichen.</numerusform>
            <numerusform>Eine Ausgabe hat bei %n Eingaben eine andere Form, daher ließen sich nicht alle Werte vergleichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>An output of the shape %1 is no mask.</source>
        <translation>Eine Ausgabe der Form %1 ist keine Maske.</translation>
    </message>
    <message>
        <source>An output that counts. It may be repeated; the default is all of them.</source>
        <translation>Ein Ausgang, der zählt. Mehrfach möglich; Standard sind alle.</translation>
    </message>
    <message>
        <source>An output that feeds an input in the next step. Usual names are guessed. May be repeated.</source>
        <translation>Ein Ausgang, der im nächsten Schritt einen Eingang speist. Übliche Namen werden vermutet. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Another node reads the int8 constant “%1” too. With x64quantprecision the runtime converts it twice, and fails to load the model.</source>
        <translation>Ein weiterer Knoten liest die int8-Konstante „%1“. Mit x64quantprecision wandelt die Runtime sie zweimal um und kann das Modell nicht laden.</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Apply this fix instead of those that the findings offer; may be repeated. One of: %1.</source>
        <translation>Diese Korrektur statt der von den Befunden angebotenen anwenden; mehrfach möglich. Eine von: %1.</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>As for activations, or int4 or uint4.</source>
        <translation>Wie für Aktivierungen, oder int4 oder uint4.</translation>
    </message>
    <message>
        <source>As its nodes say</source>
        <translation>Wie seine Knoten</translation>
    </message>
    <message>
        <source>Ask the real runtime, and mark each verdict as confirmed or contradicted.</source>
        <translation>Die echte Runtime fragen und jedes Urteil als bestätigt oder widerlegt kennzeichnen.</translation>
    </message>
    <message>
        <source>Asymmetric</source>
        <translation>Asymmetrisch</translation>
    </message>
    <message>
        <source>At “%1”, the output of %2 “%3”, %4.</source>
        <translation>Bei „%1“, dem Ausgang von %2 „%3“: %4.</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic range</source>
        <translation>Automatischer Bereich</translation>
    </message>
    <message>
        <source>Avoid saturation on x86</source>
        <translation>Sättigung auf x86 vermeiden</translation>
    </message>
    <message>
        <source>BGR, 0 to 255 (OpenCV)</source>
        <translation>BGR, 0 bis 255 (OpenCV)</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>Bias correction</source>
        <translation>Bias-Korrektur</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>Fehleranteil</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>Block %1.%2</source>
        <translation>Block %1.%2</translation>
    </message>
    <message>
        <source>Blocks %1–%2</source>
        <translation>Blöcke %1–%2</translation>
    </message>
    <message>
        <source>Blocks of %1</source>
        <translation>Blöcke zu %1</translation>
    </message>
    <message>
        <source>Blocks of %1 do not divide the axis of length %2.</source>
        <translation>Blöcke zu %1 teilen die Achse der Länge %2 nicht.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message numerus="yes">
        <source>Both write the same %n token(s)</source>
        <translation>
            <numerusform>Beide schreiben dasselbe %n Token</numerusform>
            <numerusform>Beide schreiben dieselben %n Token</numerusform>
        </translation>
    </message>
    <message>
        <source>Both “%1” and “%2” could be the labels of “%3”.</source>
        <translation>Sowohl „%1“ als auch „%2“ könnten die Labels von „%3“ sein.</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Unbrauchbar</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Caffe (BGR minus the mean)</source>
        <translation>Caffe (BGR minus Mittelwert)</translation>
    </message>
    <message>
        <source>Calibrate the missing ranges</source>
        <translation>Fehlende Bereiche kalibrieren</translation>
    </message>
    <message numerus="yes">
        <source>Calibrated on %n sample(s).</source>
        <translation>
            <numerusform>Mit %n Beispiel kalibriert.</numerusform>
            <numerusform>Mit %n Beispielen kalibriert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Calibration did not see these samples.</source>
        <translation>Die Kalibrierung hat diese Beispiele nicht gesehen.</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Change the operator so that it stays within the limit.</source>
        <translation>Ändern Sie den Operator so, dass er die Grenze einhält.</translation>
    </message>
    <message>
        <source>Change what a model takes and gives, or split it in two.</source>
        <translation>Ändern, was ein Modell annimmt und liefert, oder es in zwei teilen.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Channel order: rgb or bgr.</source>
        <translation>Kanalreihenfolge: rgb oder bgr.</translation>
    </message>
    <message>
        <source>Check the preprocessing and the labels. The ranges came from the same inputs.</source>
        <translation>Prüfen Sie die Vorverarbeitung und die Labels. Die Bereiche stammen aus denselben Eingaben.</translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation>Datei wird geprüft</translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation>Modell wird geprüft</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Choices for one node.</source>
        <translation>Einstellungen für einen Knoten.</translation>
    </message>
    <message>
        <source>Choices for one operator type, as in Conv:weights=int4,granularity=block:32.</source>
        <translation>Einstellungen für einen Operatortyp, wie in Conv:weights=int4,granularity=block:32.</translation>
    </message>
    <message>
        <source>Choices for one tensor: type, granularity, method, symmetric, range=MIN..MAX.</source>
        <translation>Einstellungen für einen Tensor: type, granularity, method, symmetric, range=MIN..MAX.</translation>
    </message>
    <message>
        <source>Choices for the nodes in a module, such as /encoder/layer.0.</source>
        <translation>Einstellungen für die Knoten eines Moduls, etwa /encoder/layer.0.</translation>
    </message>
    <message>
        <source>Choices for the nodes whose names match a pattern with * and ?.</source>
        <translation>Einstellungen für die Knoten, deren Namen auf ein Muster mit * und ? passen.</translation>
    </message>
    <message>
        <source>Choosing scales</source>
        <translation>Skalen werden gewählt</translation>
    </message>
    <message>
        <source>Class names: %1 (guessed).</source>
        <translation>Klassennamen: %1 (vermutet).</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Klassifikation</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>Abschneiden</translation>
    </message>
    <message>
        <source>Clips the tensors that cause most of the error, as far as the outputs gain by it.</source>
        <translation>Schneidet die Tensoren ab, die den meisten Fehler verursachen, soweit die Ausgaben dadurch gewinnen.</translation>
    </message>
    <message>
        <source>Colour by a table with a node&apos;s name and a number in each row.</source>
        <translation>Nach einer Tabelle färben, die in jeder Zeile einen Knotennamen und eine Zahl hat.</translation>
    </message>
    <message>
        <source>Compare an option at 0 and at 1, or at A and at B.</source>
        <translation>Eine Option bei 0 und 1 vergleichen, oder bei A und B.</translation>
    </message>
    <message>
        <source>Compare the result with the float model.</source>
        <translation>Vergleichen Sie das Ergebnis mit dem Float-Modell.</translation>
    </message>
    <message>
        <source>Compare with a run that was saved earlier.</source>
        <translation>Mit einem früher gespeicherten Lauf vergleichen.</translation>
    </message>
    <message>
        <source>Compare with only one of a second model, --toggle and --against.</source>
        <translation>Vergleichen Sie nur mit einem von: zweites Modell, --toggle, --against.</translation>
    </message>
    <message>
        <source>Comparing layers</source>
        <translation>Schichten werden verglichen</translation>
    </message>
    <message>
        <source>Comparing operators</source>
        <translation>Operatoren werden verglichen</translation>
    </message>
    <message>
        <source>Comparing outputs</source>
        <translation>Ausgänge werden verglichen</translation>
    </message>
    <message>
        <source>Comparing the outputs of “%1” with the host&apos;s</source>
        <translation>Die Ausgänge von „%1“ werden mit denen des Hosts verglichen</translation>
    </message>
    <message>
        <source>Compensated weight rounding</source>
        <translation>Kompensiertes Runden</translation>
    </message>
    <message>
        <source>Compiled by %1</source>
        <translation>Kompiliert von %1</translation>
    </message>
    <message>
        <source>Compiled partitions</source>
        <translation>Kompilierte Partitionen</translation>
    </message>
    <message>
        <source>Computation</source>
        <translation>Berechnung</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Verbinden mit %1</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation>Widerlegt</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>Kontrollfluss</translation>
    </message>
    <message>
        <source>Conversions</source>
        <translation>Umwandlungen</translation>
    </message>
    <message>
        <source>Conversions, predicted</source>
        <translation>Umwandlungen, vorhergesagt</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Umwandlung</translation>
    </message>
    <message>
        <source>Convert to QDQ</source>
        <translation>In QDQ umwandeln</translation>
    </message>
    <message>
        <source>Convert to QOperator</source>
        <translation>In QOperator umwandeln</translation>
    </message>
    <message>
        <source>Converts an input or output, and is left to the host on purpose.</source>
        <translation>Wandelt einen Ein- oder Ausgang um und bleibt absichtlich dem Host überlassen.</translation>
    </message>
    <message>
        <source>Copies between processors</source>
        <translation>Kopien zwischen Prozessoren</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copying %1 to %2</source>
        <translation>%1 wird nach %2 kopiert</translation>
    </message>
    <message>
        <source>Correcting the biases</source>
        <translation>Bias-Werte werden korrigiert</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Cosine %1</source>
        <translation>Kosinus %1</translation>
    </message>
    <message>
        <source>Cross-layer equalization</source>
        <translation>Kanalausgleich</translation>
    </message>
    <message>
        <source>Data movement</source>
        <translation>Datenbewegung</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Decode (tokens/s)</source>
        <translation>Dekodieren (Token/s)</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>Beeinträchtigt</translation>
    </message>
    <message>
        <source>Dequantize</source>
        <translation>Dequantisieren</translation>
    </message>
    <message>
        <source>Dequantized from %1</source>
        <translation>Dequantisiert aus %1</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Objekterkennung</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Difference × %1</source>
        <translation>Differenz × %1</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>Divides after the mean, in the order of the channels.</source>
        <translation>Teilt nach dem Mittelwert, in der Reihenfolge der Kanäle.</translation>
    </message>
    <message>
        <source>Do not compare the device&apos;s outputs with the host&apos;s.</source>
        <translation>Die Ausgänge des Geräts nicht mit denen des Hosts vergleichen.</translation>
    </message>
    <message>
        <source>Do not deploy the file before you have tried it on the target.</source>
        <translation>Setzen Sie die Datei erst ein, wenn Sie sie auf dem Ziel erprobt haben.</translation>
    </message>
    <message>
        <source>Do not measure latency.</source>
        <translation>Die Latenz nicht messen.</translation>
    </message>
    <message>
        <source>Do not measure the file&apos;s accuracy and speed. All samples then calibrate.</source>
        <translation>Genauigkeit und Geschwindigkeit der Datei nicht messen. Dann dienen alle Beispiele der Kalibrierung.</translation>
    </message>
    <message>
        <source>Does no work of its own: it is a constant, or fused into a neighbour.</source>
        <translation>Hat keine eigene Arbeit: eine Konstante, oder mit einem Nachbarn verschmolzen.</translation>
    </message>
    <message>
        <source>Draw each card as one line, and no frames around groups.</source>
        <translation>Jede Karte als eine Zeile zeichnen, ohne Rahmen um Gruppen.</translation>
    </message>
    <message>
        <source>Draw every node, with nothing folded into cards.</source>
        <translation>Jeden Knoten zeichnen, ohne etwas zu Karten zusammenzufassen.</translation>
    </message>
    <message>
        <source>Draw the graph as SVG, PNG or PDF.</source>
        <translation>Den Graphen als SVG, PNG oder PDF zeichnen.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Drawing the worst samples</source>
        <translation>Die schlechtesten Beispiele werden gezeichnet</translation>
    </message>
    <message>
        <source>Drawn by QuantScope</source>
        <translation>Gezeichnet von QuantScope</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Rückgang</translation>
    </message>
    <message>
        <source>Drop an output, and all that only it needs.</source>
        <translation>Einen Ausgang entfernen, samt allem, was nur er braucht.</translation>
    </message>
    <message>
        <source>Drop of %1</source>
        <translation>Rückgang: %1</translation>
    </message>
    <message>
        <source>Drop the output “%1”</source>
        <translation>Ausgang „%1“ entfernen</translation>
    </message>
    <message>
        <source>Drop: %1 (95%: %2 to %3)</source>
        <translation>Rückgang: %1 (95 %: %2 bis %3)</translation>
    </message>
    <message>
        <source>Drop: %1, with no interval</source>
        <translation>Rückgang: %1, ohne Intervall</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dynamisch</translation>
    </message>
    <message>
        <source>Dynamic dimensions are counted as 1.</source>
        <translation>Dynamische Dimensionen zählen als 1.</translation>
    </message>
    <message>
        <source>Dynamic dimensions count as in the data, or else as 1.</source>
        <translation>Dynamische Dimensionen zählen wie in den Daten, sonst als 1.</translation>
    </message>
    <message>
        <source>ERROR: %1</source>
        <translation>FEHLER: %1</translation>
    </message>
    <message>
        <source>Each sample&apos;s arrays have a leading axis of steps, and the state starts at zero.</source>
        <translation>Die Arrays jedes Beispiels haben vorn eine Achse der Schritte, und der Zustand beginnt bei null.</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>Embeddings</translation>
    </message>
    <message>
        <source>End the model at this tensor, or with “suggested” where the target&apos;s troubles begin.</source>
        <translation>Das Modell an diesem Tensor enden lassen, oder mit „suggested“ dort, wo die Probleme des Ziels beginnen.</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropie</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Error and latency are measured in the window; export the picture there.</source>
        <translation>Fehler und Latenz werden im Fenster gemessen; exportieren Sie das Bild dort.</translation>
    </message>
    <message>
        <source>Exit with 1 if a node has this status or a worse one (float, fallback, unsafe, rejected). It also takes a rule&apos;s id or “contradicted”, and may be repeated.</source>
        <translation>Mit 1 enden, wenn ein Knoten diesen oder einen schlechteren Status hat (float, fallback, unsafe, rejected). Nimmt auch die ID einer Regel oder „contradicted“; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Exit with 1 if an operator, an input or an output differs.</source>
        <translation>Mit 1 enden, wenn sich ein Operator, ein Eingang oder ein Ausgang unterscheidet.</translation>
    </message>
    <message>
        <source>Exit with 1 if the file is degraded (or worse), broken, slower or rejected, or if that could not be measured. The file is still written. May be repeated.</source>
        <translation>Mit 1 enden, wenn die Datei degraded (beeinträchtigt oder schlimmer), broken (unbrauchbar), slower (langsamer) oder rejected (abgelehnt) ist oder sich das nicht messen ließ. Die Datei wird trotzdem geschrieben. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Export a part of a model as a model that runs by itself.</source>
        <translation>Einen Teil eines Modells als eigenständig lauffähiges Modell exportieren.</translation>
    </message>
    <message>
        <source>Export the branch or loop body as a model of its own.</source>
        <translation>Exportieren Sie den Zweig oder Schleifenrumpf als eigenes Modell.</translation>
    </message>
    <message>
        <source>External data</source>
        <translation>Externe Daten</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Fallback</translation>
    </message>
    <message>
        <source>Fidelity</source>
        <translation>Signaltreue</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>Dateigröße</translation>
    </message>
    <message>
        <source>Find the cheapest mixed precision that meets an accuracy goal.</source>
        <translation>Die günstigste gemischte Präzision finden, die eine Genauigkeitsvorgabe erfüllt.</translation>
    </message>
    <message>
        <source>Finding the layers to blame</source>
        <translation>Die Schichten mit dem größten Fehleranteil werden gesucht</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>First finding</source>
        <translation>Erster Befund</translation>
    </message>
    <message>
        <source>First run</source>
        <translation>Erster Lauf</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>Float edges</source>
        <translation>Float-Ränder</translation>
    </message>
    <message>
        <source>Float is the fastest within the goal, so nothing is quantized.</source>
        <translation>Float ist innerhalb der Vorgabe am schnellsten, daher wird nichts quantisiert.</translation>
    </message>
    <message>
        <source>Float&apos;s own answers stand for labels.</source>
        <translation>Die Antworten des Float-Modells dienen als Labels.</translation>
    </message>
    <message>
        <source>Fold Relu and Clip into their ranges</source>
        <translation>Relu und Clip in ihre Bereiche einrechnen</translation>
    </message>
    <message>
        <source>For rknn: take the verdicts from the log of a verbose build of this file.</source>
        <translation>Für rknn: die Urteile dem Protokoll eines ausführlichen Builds dieser Datei entnehmen.</translation>
    </message>
    <message>
        <source>For text. The default is tokenizer.json beside the model.</source>
        <translation>Für Text. Standard ist tokenizer.json neben dem Modell.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>From how far its outputs are from the source&apos;s, it is predicted to lose about %1% of its score.</source>
        <translation>Nach dem Abstand seiner Ausgaben von denen des Quellmodells verliert es voraussichtlich etwa %1 % seines Scores.</translation>
    </message>
    <message>
        <source>From release 11 on, what the file leaves in float32 runs in float32. Before, a builder flag chose.</source>
        <translation>Ab Version 11 läuft in float32, was die Datei in float32 lässt. Davor entschied ein Schalter des Builders.</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Fuse GELU</source>
        <translation>GELU verschmelzen</translation>
    </message>
    <message>
        <source>Fuse LayerNormalization</source>
        <translation>LayerNormalization verschmelzen</translation>
    </message>
    <message>
        <source>Fuse them into one Gelu.</source>
        <translation>Verschmelzen Sie sie zu einem Gelu.</translation>
    </message>
    <message>
        <source>Fuse them into one LayerNormalization.</source>
        <translation>Verschmelzen Sie sie zu einer LayerNormalization.</translation>
    </message>
    <message>
        <source>GELU is spelled out in small operators</source>
        <translation>GELU ist in kleine Operatoren zerlegt</translation>
    </message>
    <message>
        <source>Give a dimension, named by its symbol or as INPUT:AXIS, a size, or a name that frees it.</source>
        <translation>Einer Dimension, benannt durch ihr Symbol oder als INPUT:AXIS, eine Größe geben, oder einen Namen, der sie freigibt.</translation>
    </message>
    <message>
        <source>Give it a few dozen typical inputs.</source>
        <translation>Geben Sie einige Dutzend typische Eingaben an.</translation>
    </message>
    <message>
        <source>Give it some real inputs as data.</source>
        <translation>Geben Sie einige echte Eingaben als Daten an.</translation>
    </message>
    <message>
        <source>Give its output a range that reaches 1, such as that of the scale 1/255, or use uint8.</source>
        <translation>Geben Sie dem Ausgang einen Bereich, der bis 1 reicht, etwa den der Skala 1/255, oder nehmen Sie uint8.</translation>
    </message>
    <message>
        <source>Give its output the range from 0 to 1. Over an axis of length 1, keep it in float.</source>
        <translation>Geben Sie dem Ausgang den Bereich von 0 bis 1. Bei einer Achse der Länge 1 lassen Sie es in Float.</translation>
    </message>
    <message>
        <source>Give one goal: --min-sqnr DB or --max-drop POINTS.</source>
        <translation>Geben Sie eine Vorgabe an: --min-sqnr DB oder --max-drop POINTS.</translation>
    </message>
    <message>
        <source>Give the input and the output the same scale and zero point.</source>
        <translation>Geben Sie Eingang und Ausgang dieselbe Skala und denselben Nullpunkt.</translation>
    </message>
    <message>
        <source>Give the node positive scales, and the axis along which they run.</source>
        <translation>Geben Sie dem Knoten positive Skalen und die Achse, entlang der sie laufen.</translation>
    </message>
    <message>
        <source>Give the output one QuantizeLinear, and let all its readers read behind it.</source>
        <translation>Geben Sie dem Ausgang ein einziges QuantizeLinear, und lassen Sie alle Leser dahinter lesen.</translation>
    </message>
    <message>
        <source>Give the tensor a single scale.</source>
        <translation>Geben Sie dem Tensor eine einzige Skala.</translation>
    </message>
    <message>
        <source>Gives the few layers that would ruin the model the target&apos;s wider type. It needs the data.</source>
        <translation>Gibt den wenigen Schichten, die das Modell ruinieren würden, den breiteren Typ des Ziels. Dazu sind die Daten nötig.</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Granularity</source>
        <translation>Granularität</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Hardest for 8 bits</source>
        <translation>Am schwersten für 8 Bit</translation>
    </message>
    <message>
        <source>Head: %1 (guessed).</source>
        <translation>Kopf: %1 (vermutet).</translation>
    </message>
    <message>
        <source>Head: %1.</source>
        <translation>Kopf: %1.</translation>
    </message>
    <message>
        <source>Host I/O</source>
        <translation>Host-E/A</translation>
    </message>
    <message>
        <source>How a detector&apos;s outputs become boxes: a built-in head such as yolov8, or a head file. The default is a guess.</source>
        <translation>Wie aus den Ausgaben eines Detektors Boxen werden: ein eingebauter Kopf wie yolov8 oder eine Kopfdatei. Ohne Angabe wird er vermutet.</translation>
    </message>
    <message>
        <source>How an activation&apos;s range is picked from its histogram.</source>
        <translation>Wie der Bereich einer Aktivierung aus ihrem Histogramm gewählt wird.</translation>
    </message>
    <message>
        <source>How images get that size: crop, stretch, letterbox or letterbox-top-left.</source>
        <translation>Wie Bilder auf diese Größe kommen: crop, stretch, letterbox oder letterbox-top-left.</translation>
    </message>
    <message>
        <source>How many earlier values come before each frame.</source>
        <translation>Wie viele frühere Werte vor jedem Frame stehen.</translation>
    </message>
    <message>
        <source>How many of a weight&apos;s values share one scale.</source>
        <translation>Wie viele Werte eines Gewichts sich eine Skala teilen.</translation>
    </message>
    <message>
        <source>How many samples are compared layer by layer. The default is 32, or 2 for a decoder; 0 skips it.</source>
        <translation>Wie viele Beispiele Schicht für Schicht verglichen werden. Standard ist 32, bei einem Decoder 2; 0 lässt es aus.</translation>
    </message>
    <message>
        <source>How many samples run at once. The default is one for each core.</source>
        <translation>Wie viele Beispiele gleichzeitig laufen. Standard ist eines je Kern.</translation>
    </message>
    <message>
        <source>How much of the centre a crop keeps, such as 224/256.</source>
        <translation>Wie viel der Mitte ein Zuschnitt behält, etwa 224/256.</translation>
    </message>
    <message>
        <source>How ranges are picked: auto, minmax, percentile, entropy or mse. All but auto also turn off the recovery that --with does not name.</source>
        <translation>Wie Bereiche gewählt werden: auto, minmax, percentile, entropy oder mse. Alle außer auto schalten auch die Rückgewinnung ab, die --with nicht nennt.</translation>
    </message>
    <message>
        <source>How the model is scored: classify, detect, segment, embed, language or signal. The default is a guess.</source>
        <translation>Wie das Modell bewertet wird: classify, detect, segment, embed, language oder signal. Standard ist eine Vermutung.</translation>
    </message>
    <message>
        <source>How the node is written. QDQ and QOperator need calibration data; dynamic and weights-only quantization do not.</source>
        <translation>Wie der Knoten geschrieben wird. QDQ und QOperator brauchen Kalibrierdaten; dynamische und Nur-Gewichte-Quantisierung nicht.</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR-Version</translation>
    </message>
    <message>
        <source>If size matters, choose narrower weights for the nodes that still hold most in float.</source>
        <translation>Wenn die Größe zählt, wählen Sie schmalere Gewichte für die Knoten, die noch am meisten in Float halten.</translation>
    </message>
    <message>
        <source>If that is right, quantizing has ruined this file.</source>
        <translation>Stimmt das alles, hat die Quantisierung diese Datei unbrauchbar gemacht.</translation>
    </message>
    <message>
        <source>If the outputs differ, find the first tensor that does.</source>
        <translation>Bei abweichenden Ausgängen den ersten abweichenden Tensor finden.</translation>
    </message>
    <message>
        <source>Image preprocessing to start from: unit (RGB, 0 to 1; the default), imagenet, caffe, signed, raw, yolo or yolox. This and the next options take INPUT=VALUE to set one input only.</source>
        <translation>Bildvorverarbeitung als Ausgangspunkt: unit (RGB, 0 bis 1; Standard), imagenet, caffe, signed, raw, yolo oder yolox. Diese und die nächsten Optionen nehmen INPUT=VALUE, um nur einen Eingang einzustellen.</translation>
    </message>
    <message>
        <source>Image size, where the model does not fix it.</source>
        <translation>Bildgröße, wo das Modell sie nicht festlegt.</translation>
    </message>
    <message>
        <source>ImageNet (torchvision, timm)</source>
        <translation>ImageNet (torchvision, timm)</translation>
    </message>
    <message>
        <source>Imported from ONNX Runtime&apos;s profiler</source>
        <translation>Aus dem Profiler von ONNX Runtime importiert</translation>
    </message>
    <message>
        <source>In float: %1.</source>
        <translation>In Float: %1.</translation>
    </message>
    <message>
        <source>In opset %1 it is %2 version %3, and only version %4 fuses.</source>
        <translation>In Opset %1 ist es %2 in Version %3, und nur Version %4 verschmilzt.</translation>
    </message>
    <message>
        <source>Indices and other</source>
        <translation>Indizes und Sonstiges</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Input and output types differ</source>
        <translation>Die Typen von Eingang und Ausgang unterscheiden sich</translation>
    </message>
    <message>
        <source>Input:  %1  %2</source>
        <translation>Eingang: %1  %2</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>Inside control flow</source>
        <translation>Innerhalb von Kontrollfluss</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>Integer chains</source>
        <translation>Ganzzahlketten</translation>
    </message>
    <message>
        <source>Intel&apos;s OpenVINO, reading the ONNX file itself.</source>
        <translation>Intels OpenVINO, das die ONNX-Datei selbst liest.</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Unterbrochen.</translation>
    </message>
    <message>
        <source>It becomes MatMulNBits, which fails for blocks of %1.</source>
        <translation>Er wird zu MatMulNBits, das bei Blöcken von %1 scheitert.</translation>
    </message>
    <message>
        <source>It becomes MatMulNBits, which gives wrong numbers for blocks of %1.</source>
        <translation>Er wird zu MatMulNBits, das bei Blöcken zu %1 falsche Zahlen liefert.</translation>
    </message>
    <message>
        <source>It cannot be used as %1: %2</source>
        <translation>Sie lässt sich nicht als %1 verwenden: %2</translation>
    </message>
    <message>
        <source>It changes no value, and keeps the runtime from quantizing the node beside it.</source>
        <translation>Der Knoten ändert keinen Wert und hindert die Laufzeitumgebung daran, den Knoten daneben zu quantisieren.</translation>
    </message>
    <message>
        <source>It changes nothing, and is removed as the model loads.</source>
        <translation>Er ändert nichts und wird beim Laden des Modells entfernt.</translation>
    </message>
    <message>
        <source>It computes the same as “%1”, and is merged with it.</source>
        <translation>Er berechnet dasselbe wie „%1“ und wird damit zusammengelegt.</translation>
    </message>
    <message>
        <source>It converts an input of the graph.</source>
        <translation>Er wandelt einen Eingang des Graphen um.</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>Es ist abgestürzt.</translation>
    </message>
    <message>
        <source>It decides whether int8 activations fuse, and whether 8-bit products can saturate.</source>
        <translation>Er entscheidet, ob int8-Aktivierungen verschmelzen und ob 8-Bit-Produkte sättigen können.</translation>
    </message>
    <message>
        <source>It dequantizes an output of the graph.</source>
        <translation>Er dequantisiert einen Ausgang des Graphen.</translation>
    </message>
    <message>
        <source>It dequantizes the int32 tensor “%1”, and %2 dequantizes no int32.</source>
        <translation>Er dequantisiert den int32-Tensor „%1“, und %2 dequantisiert kein int32.</translation>
    </message>
    <message>
        <source>It ended with the code %1. %2</source>
        <translation>Er endete mit dem Code %1. %2</translation>
    </message>
    <message>
        <source>It expands a stored weight to float.</source>
        <translation>Er wandelt ein gespeichertes Gewicht in Float um.</translation>
    </message>
    <message>
        <source>It goes to the host together with “%1”.</source>
        <translation>Er geht zusammen mit „%1“ auf den Host.</translation>
    </message>
    <message>
        <source>It has more than %L1 names, attributes, dimensions and other entries.</source>
        <translation>Die Datei hat mehr als %L1 Namen, Attribute, Dimensionen und andere Einträge.</translation>
    </message>
    <message>
        <source>It has more than %L1 nodes, those of subgraphs and function calls included.</source>
        <translation>Es hat mehr als %L1 Knoten, die von Teilgraphen und Funktionsaufrufen mitgezählt.</translation>
    </message>
    <message>
        <source>It has no Q or DQ node around it.</source>
        <translation>Er hat keinen Q- oder DQ-Knoten um sich.</translation>
    </message>
    <message>
        <source>It has no input or output “%1”.</source>
        <translation>Es hat keinen Eingang oder Ausgang „%1“.</translation>
    </message>
    <message>
        <source>It has no input “%1”.</source>
        <translation>Es hat keinen Eingang „%1“.</translation>
    </message>
    <message>
        <source>It has no labels for any of the samples, such as “%1”.</source>
        <translation>Für keines der Beispiele sind Labels enthalten, etwa für „%1“.</translation>
    </message>
    <message>
        <source>It has no output “%1”.</source>
        <translation>Es hat keinen Ausgang „%1“.</translation>
    </message>
    <message>
        <source>It has no such %1 as “%2”.</source>
        <translation>Es hat kein solches %1 wie „%2“.</translation>
    </message>
    <message>
        <source>It has no text file and no mask with the name of a sample, such as “%1”. Masks must not be JPEG files.</source>
        <translation>Der Ordner enthält keine Textdatei und keine Maske mit dem Namen eines Beispiels, etwa „%1“. Masken dürfen keine JPEG-Dateien sein.</translation>
    </message>
    <message>
        <source>It has no zero point, which means uint8 in ONNX. %1 takes it for int8, so the upper half of the range is cut off.</source>
        <translation>Er hat keinen Nullpunkt, was in ONNX uint8 bedeutet. %1 hält es für int8, sodass die obere Hälfte des Bereichs abgeschnitten wird.</translation>
    </message>
    <message>
        <source>It has the class %1, but the model has only the classes 0 to %2. A class map, or the names of the model&apos;s classes, would say which is which.</source>
        <translation>Die Klasse %1 kommt vor, aber das Modell hat nur die Klassen 0 bis %2. Eine Klassenzuordnung oder die Klassennamen des Modells würden klären, welche welcher entspricht.</translation>
    </message>
    <message>
        <source>It has the scale %1, and %2 takes only positive ones.</source>
        <translation>Er hat die Skala %1, und %2 nimmt nur positive.</translation>
    </message>
    <message>
        <source>It is a constant.</source>
        <translation>Er ist eine Konstante.</translation>
    </message>
    <message>
        <source>It is a list, as COCO&apos;s results are. Labels have “images”, “annotations” and “categories”.</source>
        <translation>Die Datei ist eine Liste, wie die Ergebnisse von COCO. Labels haben „images“, „annotations“ und „categories“.</translation>
    </message>
    <message>
        <source>It is computed once, as the model loads.</source>
        <translation>Er wird einmal beim Laden des Modells berechnet.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Er ist leer.</translation>
    </message>
    <message>
        <source>It is folded into a constant or a range, and has no node of its own any more.</source>
        <translation>Er ist in eine Konstante oder einen Bereich eingerechnet und hat keinen eigenen Knoten mehr.</translation>
    </message>
    <message>
        <source>It is folded into “%1” as the model loads.</source>
        <translation>Er wird beim Laden des Modells in „%1“ eingerechnet.</translation>
    </message>
    <message>
        <source>It is folded into “%1”.</source>
        <translation>Er ist in „%1“ eingerechnet.</translation>
    </message>
    <message>
        <source>It is in float, and the NPU takes only Int8 layers.</source>
        <translation>Er ist in Float, und die NPU nimmt nur Int8-Schichten.</translation>
    </message>
    <message>
        <source>It is in no quantized unit, and %1 takes a lone Q or DQ only with one scale.</source>
        <translation>Er gehört zu keiner quantisierten Einheit, und %1 nimmt ein einzelnes Q oder DQ nur mit einer Skala.</translation>
    </message>
    <message>
        <source>It is inside the %1 “%2”, which the target does not run.</source>
        <translation>Er liegt im %1-Knoten „%2“, den das Ziel nicht ausführt.</translation>
    </message>
    <message>
        <source>It is one of %1 operators that spell out a %2. %3</source>
        <translation>Er ist einer von %1 Operatoren, in die ein %2 zerlegt ist. %3</translation>
    </message>
    <message>
        <source>It is part of one %1, which “%2” stands for.</source>
        <translation>Er ist Teil eines %1, für das „%2“ steht.</translation>
    </message>
    <message>
        <source>It is part of the quantized kernel of “%1”.</source>
        <translation>Er ist Teil des quantisierten Kernels von „%1“.</translation>
    </message>
    <message>
        <source>It leaves out every class of the labels, such as %1. The labels&apos; classes belong in the first column, and the model&apos;s in the second.</source>
        <translation>Die Zuordnung lässt jede Klasse der Labels aus, etwa %1. Die Klassen der Labels gehören in die erste Spalte, die des Modells in die zweite.</translation>
    </message>
    <message>
        <source>It must print a number last, but printed “%1”.</source>
        <translation>Er muss zuletzt eine Zahl ausgeben, gab aber „%1“ aus.</translation>
    </message>
    <message>
        <source>It needs a device with this target: “report --device” measures there.</source>
        <translation>Dazu braucht es ein Gerät mit diesem Ziel: „report --device“ misst dort.</translation>
    </message>
    <message>
        <source>It quantizes an input of the graph.</source>
        <translation>Er quantisiert einen Eingang des Graphen.</translation>
    </message>
    <message>
        <source>It runs as a step of its own, before float work.</source>
        <translation>Er läuft als eigener Schritt, vor einer Float-Berechnung.</translation>
    </message>
    <message>
        <source>It runs as a step of its own, behind float work.</source>
        <translation>Er läuft als eigener Schritt, nach einer Float-Berechnung.</translation>
    </message>
    <message>
        <source>It runs here only because the fused kernel ignores the axis; without optimizations it fails.</source>
        <translation>Er läuft hier nur, weil der verschmolzene Kernel die Achse ignoriert; ohne Optimierungen scheitert er.</translation>
    </message>
    <message>
        <source>It runs in float, since this file has only its weights quantized.</source>
        <translation>Er läuft in Float, da in dieser Datei nur die Gewichte quantisiert sind.</translation>
    </message>
    <message>
        <source>It runs on integers, as %1.</source>
        <translation>Er läuft auf Ganzzahlen, als %1.</translation>
    </message>
    <message>
        <source>It runs on integers, but its int8 weights reach %1. Without VNNI, x86 adds pairs of uint8 × int8 products in 16 bits, which large inputs overflow once weights pass 64.</source>
        <translation>Er läuft auf Ganzzahlen, aber seine int8-Gewichte erreichen %1. Ohne VNNI addiert x86 Paare von uint8 × int8-Produkten in 16 Bit, was bei großen Eingaben überläuft, sobald die Gewichte 64 übersteigen.</translation>
    </message>
    <message>
        <source>It should keep the numbers, and does not. %1</source>
        <translation>Sie sollte die Zahlen erhalten und tut es nicht. %1</translation>
    </message>
    <message>
        <source>It takes %1 ms, and the source %2 ms.</source>
        <translation>Es braucht %1 ms, das Quellmodell %2 ms.</translation>
    </message>
    <message>
        <source>It turns the integer result of “%1” into float.</source>
        <translation>Er wandelt das ganzzahlige Ergebnis von „%1“ in Float um.</translation>
    </message>
    <message>
        <source>It was not asked for.</source>
        <translation>Sie wurde nicht angefordert.</translation>
    </message>
    <message>
        <source>It works on shapes, indices or truth values, which are never quantized.</source>
        <translation>Er arbeitet mit Formen, Indizes oder Wahrheitswerten, die nie quantisiert werden.</translation>
    </message>
    <message>
        <source>It would be a partition all by itself, which the provider leaves to the host.</source>
        <translation>Er wäre ganz allein eine Partition, und die überlässt der Provider dem Host.</translation>
    </message>
    <message>
        <source>It would make things worse. %1</source>
        <translation>Sie würde es verschlimmern. %1</translation>
    </message>
    <message>
        <source>It would not help.</source>
        <translation>Sie würde nicht helfen.</translation>
    </message>
    <message>
        <source>It would undo another fix.</source>
        <translation>Sie würde eine andere Korrektur aufheben.</translation>
    </message>
    <message>
        <source>Its 95% interval</source>
        <translation>Sein 95-%-Intervall</translation>
    </message>
    <message>
        <source>Its activations are %1, and the quantized %2 takes %3.</source>
        <translation>Seine Aktivierungen sind %1, und das quantisierte %2 nimmt %3.</translation>
    </message>
    <message>
        <source>Its beta is %1, and the quantized kernel needs 1.</source>
        <translation>Sein beta ist %1, und der quantisierte Kernel braucht 1.</translation>
    </message>
    <message>
        <source>Its blocked tensor has rank %1, and %2 takes at most rank 2.</source>
        <translation>Sein Tensor in Blöcken hat Rang %1, und %2 nimmt höchstens Rang 2.</translation>
    </message>
    <message>
        <source>Its boxes are for an image that is %1 wide and %2 high, but upright it is %2 wide and %1 high.</source>
        <translation>Seine Boxen gelten für ein Bild der Breite %1 und Höhe %2, aber aufrecht hat es die Breite %2 und die Höhe %1.</translation>
    </message>
    <message>
        <source>Its commands need the statistics in %1.</source>
        <translation>Seine Befehle brauchen die Statistik in %1.</translation>
    </message>
    <message>
        <source>Its data file “%1” lies outside the model&apos;s folder.</source>
        <translation>Seine Datendatei „%1“ liegt außerhalb des Modellordners.</translation>
    </message>
    <message>
        <source>Its element type %1 is unknown.</source>
        <translation>Sein Elementtyp %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>Its first input is %1, but “%2” is %3.</source>
        <translation>Sein erster Eingang ist %1, aber „%2“ ist %3.</translation>
    </message>
    <message>
        <source>Its float output “%1” has %2 readers, where the kernel needs one QuantizeLinear.</source>
        <translation>Sein Float-Ausgang „%1“ hat %2 Leser, wo der Kernel ein einziges QuantizeLinear braucht.</translation>
    </message>
    <message>
        <source>Its float output “%1” is also an output of the graph.</source>
        <translation>Sein Float-Ausgang „%1“ ist auch ein Ausgang des Graphen.</translation>
    </message>
    <message>
        <source>Its input and output have one scale, but the runtime compares them only where both state a zero point.</source>
        <translation>Eingang und Ausgang haben dieselbe Skala, doch die Runtime vergleicht sie nur, wenn beide einen Nullpunkt angeben.</translation>
    </message>
    <message>
        <source>Its input is %1 without a zero point. The runtime repeats that pair behind it as uint8, which cuts off all negative values.</source>
        <translation>Sein Eingang ist %1 ohne Nullpunkt. Die Runtime wiederholt dieses Paar dahinter als uint8, was alle negativen Werte abschneidet.</translation>
    </message>
    <message>
        <source>Its input is int8, which needs an int8 weight, but the weight is %1.</source>
        <translation>Sein Eingang ist int8, was ein int8-Gewicht verlangt, aber das Gewicht ist %1.</translation>
    </message>
    <message>
        <source>Its inputs are quantized and its output is not, and %1 has no such %2.</source>
        <translation>Seine Eingänge sind quantisiert, sein Ausgang nicht, und %1 hat kein solches %2.</translation>
    </message>
    <message>
        <source>Its int8 output has no zero point. The runtime makes up one of uint8, which the kernel then refuses.</source>
        <translation>Sein int8-Ausgang hat keinen Nullpunkt. Die Runtime ergänzt einen in uint8, den der Kernel dann ablehnt.</translation>
    </message>
    <message>
        <source>Its label is %1, but the output “%2” has only the classes 0 to %3.</source>
        <translation>Sein Label ist %1, aber der Ausgang „%2“ hat nur die Klassen 0 bis %3.</translation>
    </message>
    <message>
        <source>Its label is negative.</source>
        <translation>Sein Label ist negativ.</translation>
    </message>
    <message>
        <source>Its length differs between the models, so it has no SQNR.</source>
        <translation>Seine Länge unterscheidet sich zwischen den Modellen, daher hat er kein SQNR.</translation>
    </message>
    <message>
        <source>Its output “%1” would change.</source>
        <translation>Sein Ausgang „%1“ würde sich ändern.</translation>
    </message>
    <message>
        <source>Its scale is %1, so the largest code is not the largest value.</source>
        <translation>Seine Skala ist %1, daher ist der größte Code nicht der größte Wert.</translation>
    </message>
    <message>
        <source>Its scale or zero point is not a constant.</source>
        <translation>Seine Skala oder sein Nullpunkt ist keine Konstante.</translation>
    </message>
    <message>
        <source>Its scales have the shape %1, which does not fit axis %2 of “%3” %4.</source>
        <translation>Seine Skalen haben die Form %1, die nicht zu Achse %2 von „%3“ %4 passt.</translation>
    </message>
    <message>
        <source>Its size is %1, and that of the source %2.</source>
        <translation>Die Größe beträgt %1, die des Quellmodells %2.</translation>
    </message>
    <message>
        <source>Its subgraphs and functions are nested more than %1 levels deep.</source>
        <translation>Seine Teilgraphen und Funktionen sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Its weight has a scale for each channel and no zero point. The runtime makes up a single one, which QGemm then refuses.</source>
        <translation>Sein Gewicht hat eine Skala je Kanal und keinen Nullpunkt. Die Runtime ergänzt einen einzigen, den QGemm dann ablehnt.</translation>
    </message>
    <message>
        <source>Its weight has blocks of %1 along axis %2, and the weight-only kernel needs a power of two from 16 up, along axis 0.</source>
        <translation>Sein Gewicht hat Blöcke zu %1 entlang Achse %2, und der Nur-Gewichte-Kernel braucht eine Zweierpotenz ab 16, entlang Achse 0.</translation>
    </message>
    <message>
        <source>Its weight is %1, and the quantized %2 takes %3.</source>
        <translation>Sein Gewicht ist %1, und das quantisierte %2 nimmt %3.</translation>
    </message>
    <message>
        <source>Its weight is in float.</source>
        <translation>Sein Gewicht ist in Float.</translation>
    </message>
    <message>
        <source>Its weight is read as %1, and the arithmetic is done in float.</source>
        <translation>Sein Gewicht wird als %1 gelesen, und gerechnet wird in Float.</translation>
    </message>
    <message>
        <source>Its whole table is expanded on every run, where GatherBlockQuantized would expand only the rows that it picks.</source>
        <translation>Seine ganze Tabelle wird bei jedem Lauf entpackt, während GatherBlockQuantized nur die gewählten Zeilen entpacken würde.</translation>
    </message>
    <message>
        <source>Its zero point is not a constant.</source>
        <translation>Sein Nullpunkt ist keine Konstante.</translation>
    </message>
    <message>
        <source>JSON has no comments, NaN or Infinity, and its text stands in double quotes.</source>
        <translation>JSON kennt keine Kommentare, kein NaN und kein Infinity, und Text steht in doppelten Anführungszeichen.</translation>
    </message>
    <message numerus="yes">
        <source>Judged on %n sample(s) that calibration did not see.</source>
        <translation>
            <numerusform>An %n Beispiel bewertet, das die Kalibrierung nicht gesehen hat.</numerusform>
            <numerusform>An %n Beispielen bewertet, die die Kalibrierung nicht gesehen hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL-Divergenz</translation>
    </message>
    <message>
        <source>Keep a node in float.</source>
        <translation>Einen Knoten in Float lassen.</translation>
    </message>
    <message>
        <source>Keep in Float</source>
        <translation>In Float lassen</translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation>In Float lassen</translation>
    </message>
    <message>
        <source>Keep int8 on x86</source>
        <translation>int8 auf x86 beibehalten</translation>
    </message>
    <message>
        <source>Keep the AveragePool in float, or pad its input so that the windows fit.</source>
        <translation>Lassen Sie das AveragePool in Float, oder füllen Sie seinen Eingang so auf, dass die Fenster passen.</translation>
    </message>
    <message>
        <source>Keep the Resize in float, or keep its region inside the input.</source>
        <translation>Lassen Sie das Resize in Float, oder halten Sie seinen Ausschnitt innerhalb des Eingangs.</translation>
    </message>
    <message>
        <source>Keep the biases in float</source>
        <translation>Bias-Werte in Float lassen</translation>
    </message>
    <message>
        <source>Keep the biases in float.</source>
        <translation>Lassen Sie die Bias-Werte in Float.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Kernel time, profiler on</source>
        <translation>Kernelzeit, mit Profiler</translation>
    </message>
    <message>
        <source>Kind of work (ms)</source>
        <translation>Art der Arbeit (ms)</translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation>Label: %1</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message numerus="yes">
        <source>Labels for %n sample(s) from %1.</source>
        <translation>
            <numerusform>Labels für %n Beispiel aus %1.</numerusform>
            <numerusform>Labels für %n Beispiele aus %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprachmodell</translation>
    </message>
    <message>
        <source>Largest changes (ms)</source>
        <translation>Größte Änderungen (ms)</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Größter Fehler</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Latency (ms)</source>
        <translation>Latenz (ms)</translation>
    </message>
    <message>
        <source>Latency was not measured. %1</source>
        <translation>Die Latenz wurde nicht gemessen. %1</translation>
    </message>
    <message>
        <source>Latency: %1.</source>
        <translation>Latenz: %1.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Layer normalization is spelled out in small operators</source>
        <translation>Die Schichtnormalisierung ist in kleine Operatoren zerlegt</translation>
    </message>
    <message>
        <source>Layers most to blame</source>
        <translation>Schichten mit dem größten Fehleranteil</translation>
    </message>
    <message>
        <source>Layers that cause most error</source>
        <translation>Schichten, die den meisten Fehler verursachen</translation>
    </message>
    <message>
        <source>Laying out</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Layout changes</source>
        <translation>Layoutwechsel</translation>
    </message>
    <message>
        <source>Least error (MSE)</source>
        <translation>Kleinster Fehler (MSE)</translation>
    </message>
    <message>
        <source>Leave out the worst samples, so that the page holds none of your photographs.</source>
        <translation>Die schlechtesten Beispiele weglassen, damit die Seite keines Ihrer Fotos enthält.</translation>
    </message>
    <message>
        <source>Leaves cheap operators in float unless they lie between integer layers.</source>
        <translation>Lässt billige Operatoren in Float, außer sie liegen zwischen ganzzahligen Schichten.</translation>
    </message>
    <message>
        <source>Leaves the Q of each input and the DQ of each output to the CPU, so that integers cross to the NPU.</source>
        <translation>Überlässt das Q jedes Eingangs und das DQ jedes Ausgangs der CPU, sodass Ganzzahlen zur NPU gelangen.</translation>
    </message>
    <message>
        <source>Leaves the target for the host CPU.</source>
        <translation>Verlässt das Ziel und läuft auf der Host-CPU.</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>Ausgelassen. %1</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has %n cell(s), and the first line has %2.</source>
        <translation>
            <numerusform>Zeile %1 hat %n Zelle, und die erste Zeile hat %2.</numerusform>
            <numerusform>Zeile %1 hat %n Zellen, und die erste Zeile hat %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 has no class.</source>
        <translation>Zeile %1 hat keine Klasse.</translation>
    </message>
    <message>
        <source>Line %1 has no member “text”. Name the one that holds the text.</source>
        <translation>Zeile %1 hat kein Element „text“. Nennen Sie das Element, das den Text enthält.</translation>
    </message>
    <message>
        <source>Line %1 has several numbers, so it is not clear which is the class. Give its column the title “label”.</source>
        <translation>Zeile %1 hat mehrere Zahlen, daher ist unklar, welche die Klasse ist. Geben Sie ihrer Spalte den Titel „label“.</translation>
    </message>
    <message>
        <source>Line %1 is empty. Each line must name one class.</source>
        <translation>Zeile %1 ist leer. Jede Zeile muss eine Klasse nennen.</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>Zeile %1 ist kein JSON: %2.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Line %1: “%2” is neither a class index nor one of the class names.</source>
        <translation>Zeile %1: „%2“ ist weder ein Klassenindex noch einer der Klassennamen.</translation>
    </message>
    <message>
        <source>Line %1: “%2” is not a class index. It must be a whole number, counted from 0, unless the names of the model&apos;s classes are given.</source>
        <translation>Zeile %1: „%2“ ist kein Klassenindex. Nötig ist eine ganze Zahl, ab 0 gezählt, sofern die Klassennamen des Modells nicht angegeben sind.</translation>
    </message>
    <message>
        <source>Line %1: “%2” is the name of several classes. Give its index instead.</source>
        <translation>Zeile %1: „%2“ ist der Name mehrerer Klassen. Geben Sie stattdessen den Index an.</translation>
    </message>
    <message>
        <source>Lines %1 and %2 give different classes to “%3”.</source>
        <translation>Die Zeilen %1 und %2 geben „%3“ verschiedene Klassen.</translation>
    </message>
    <message>
        <source>List every layer, in the order of the graph.</source>
        <translation>Jede Schicht auflisten, in der Reihenfolge des Graphen.</translation>
    </message>
    <message>
        <source>List every node too.</source>
        <translation>Auch jeden Knoten auflisten.</translation>
    </message>
    <message>
        <source>List how two graphs differ, through Q/DQ and renames.</source>
        <translation>Auflisten, worin sich zwei Graphen unterscheiden, über Q/DQ und Umbenennungen hinweg.</translation>
    </message>
    <message>
        <source>List the targets and their options, or show how a model fares on each.</source>
        <translation>Die Ziele und ihre Optionen auflisten, oder zeigen, wie ein Modell auf jedem abschneidet.</translation>
    </message>
    <message>
        <source>List, add, remove, test or clean the devices to profile on.</source>
        <translation>Geräte zum Messen auflisten, hinzufügen, entfernen, testen oder aufräumen.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Loading the model into the runtime</source>
        <translation>Modell wird in die Runtime geladen</translation>
    </message>
    <message>
        <source>Loading “%1”</source>
        <translation>„%1“ wird geladen</translation>
    </message>
    <message>
        <source>Log-mel features (Whisper)</source>
        <translation>Log-Mel-Merkmale (Whisper)</translation>
    </message>
    <message>
        <source>Looking for the layers that cause the error</source>
        <translation>Die Schichten, die den Fehler verursachen, werden gesucht</translation>
    </message>
    <message>
        <source>Looking for where the device and the host part</source>
        <translation>Suchen, wo Gerät und Host auseinandergehen</translation>
    </message>
    <message>
        <source>Lost (−)</source>
        <translation>Verloren (−)</translation>
    </message>
    <message>
        <source>Lower the opset and the IR version</source>
        <translation>Opset und IR-Version senken</translation>
    </message>
    <message>
        <source>Lower the opset or the IR version, or deploy on a newer release.</source>
        <translation>Senken Sie das Opset oder die IR-Version, oder setzen Sie eine neuere Version ein.</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>MACs in integers, predicted</source>
        <translation>Ganzzahlige MACs, vorhergesagt</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>MSE</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Erzeugt von</translation>
    </message>
    <message>
        <source>Make a tensor an output.</source>
        <translation>Einen Tensor zum Ausgang machen.</translation>
    </message>
    <message>
        <source>Make its operator a quantized unit, or give the tensor a single scale.</source>
        <translation>Machen Sie seinen Operator zu einer quantisierten Einheit, oder geben Sie dem Tensor eine einzige Skala.</translation>
    </message>
    <message>
        <source>Make single scales scalars</source>
        <translation>Einzelne Skalen zu Skalaren machen</translation>
    </message>
    <message>
        <source>Make the activations int8</source>
        <translation>Aktivierungen zu int8 machen</translation>
    </message>
    <message>
        <source>Make the activations uint8</source>
        <translation>Aktivierungen zu uint8 machen</translation>
    </message>
    <message>
        <source>Make the activations uint8, or set the session option session.qdqisint8allowed.</source>
        <translation>Machen Sie die Aktivierungen zu uint8, oder setzen Sie die Sitzungsoption session.qdqisint8allowed.</translation>
    </message>
    <message>
        <source>Make the initializers constant</source>
        <translation>Initialisierer konstant machen</translation>
    </message>
    <message>
        <source>Make the output range start and end at the activation&apos;s bounds, so that the activation can go.</source>
        <translation>Lassen Sie den Ausgangsbereich an den Grenzen der Aktivierung beginnen und enden, damit sie entfallen kann.</translation>
    </message>
    <message>
        <source>Make the weights uint8</source>
        <translation>Gewichte zu uint8 machen</translation>
    </message>
    <message>
        <source>Many attention weights would round to zero, so the MatMuls that apply them stay in float.</source>
        <translation>Viele Attention-Gewichte würden auf null gerundet, daher bleiben die MatMuls, die sie anwenden, in Float.</translation>
    </message>
    <message>
        <source>MatMulInteger cannot transpose its input</source>
        <translation>MatMulInteger kann seinen Eingang nicht transponieren</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>Matching operators</source>
        <translation>Operatoren werden zugeordnet</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Measure a model, or two in turns, on a device and show where the time goes.</source>
        <translation>Ein Modell, oder zwei abwechselnd, auf einem Gerät messen und zeigen, wo die Zeit bleibt.</translation>
    </message>
    <message>
        <source>Measure a quantized model against its float model, and find where error arises.</source>
        <translation>Ein quantisiertes Modell an seinem Float-Modell messen und finden, wo Fehler entstehen.</translation>
    </message>
    <message>
        <source>Measure latency there: an address or a saved device. By default it is measured on this computer, and only for a target that runs on the CPU.</source>
        <translation>Die Latenz dort messen: eine Adresse oder ein gespeichertes Gerät. Standardmäßig wird sie auf diesem Rechner gemessen, und nur für ein Ziel, das auf der CPU läuft.</translation>
    </message>
    <message>
        <source>Measure latency there: an address or a saved device. The default is this computer.</source>
        <translation>Die Latenz dort messen: eine Adresse oder ein gespeichertes Gerät. Standard ist dieser Rechner.</translation>
    </message>
    <message numerus="yes">
        <source>Measured on %n sample(s) with ONNX Runtime on the CPU, against %1.</source>
        <translation>
            <numerusform>An %n Beispiel mit ONNX Runtime auf der CPU gemessen, gegen %1.</numerusform>
            <numerusform>An %n Beispielen mit ONNX Runtime auf der CPU gemessen, gegen %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Measured with %1.</source>
        <translation>Gemessen mit %1.</translation>
    </message>
    <message>
        <source>Measuring latency</source>
        <translation>Latenz wird gemessen</translation>
    </message>
    <message>
        <source>Measuring mix %1</source>
        <translation>Mischung %1 wird gemessen</translation>
    </message>
    <message>
        <source>Measuring the layers&apos; inputs</source>
        <translation>Eingänge der Schichten werden gemessen</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Median (ms)</source>
        <translation>Median (ms)</translation>
    </message>
    <message>
        <source>Median latency</source>
        <translation>Median der Latenz</translation>
    </message>
    <message>
        <source>Mend the nodes around it.</source>
        <translation>Korrigieren Sie die Knoten um ihn herum.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Min-max</source>
        <translation>Min-Max</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
    <message>
        <source>Mixed precision</source>
        <translation>Gemischte Präzision</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Most changed samples</source>
        <translation>Am stärksten veränderte Beispiele</translation>
    </message>
    <message>
        <source>Most of the error is there before the output is rounded, so it comes from the weights, or from inputs that are quantized at run time. Use finer scales, more bits or weight rounding.</source>
        <translation>Der größte Teil des Fehlers ist schon vor dem Runden des Ausgangs da; er stammt also von den Gewichten oder von Eingängen, die zur Laufzeit quantisiert werden. Nehmen Sie feinere Skalen, mehr Bits oder kompensiertes Runden.</translation>
    </message>
    <message>
        <source>Moves the outlier channels of a MatMul&apos;s input into its weights.</source>
        <translation>Verlagert die Ausreißerkanäle am Eingang eines MatMul in dessen Gewichte.</translation>
    </message>
    <message>
        <source>Multiplies pixels of 0 to 255. The default is 1/255.</source>
        <translation>Multipliziert Pixel von 0 bis 255. Standard ist 1/255.</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>NVIDIA TensorRT on a GPU, with explicit quantization.</source>
        <translation>NVIDIA TensorRT auf einer GPU, mit expliziter Quantisierung.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s parser answers for TensorRT alone. Choose that as the target&apos;s runtime to verify.</source>
        <translation>NVIDIAs Parser antwortet nur für TensorRT allein. Wählen Sie das zum Verifizieren als Runtime des Ziels.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name the task, or give a metric of your own.</source>
        <translation>Nennen Sie die Aufgabe, oder geben Sie eine eigene Metrik an.</translation>
    </message>
    <message>
        <source>Narrow the Range</source>
        <translation>Bereich verengen</translation>
    </message>
    <message>
        <source>Narrowed</source>
        <translation>Verschmälert</translation>
    </message>
    <message>
        <source>New (+)</source>
        <translation>Neu (+)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Nächster Schritt: %1</translation>
    </message>
    <message>
        <source>No QuantizeLinear follows its %1 “%2”.</source>
        <translation>Auf sein %1 „%2“ folgt kein QuantizeLinear.</translation>
    </message>
    <message>
        <source>No QuantizeLinear reads its output “%1”.</source>
        <translation>Kein QuantizeLinear liest seinen Ausgang „%1“.</translation>
    </message>
    <message>
        <source>No box is sure enough to draw</source>
        <translation>Keine Box ist sicher genug zum Zeichnen</translation>
    </message>
    <message>
        <source>No built-in head fits the values of the outputs: %1. Name one, or describe yours in a head file.</source>
        <translation>Kein eingebauter Kopf passt zu den Werten der Ausgänge: %1. Nennen Sie einen, oder beschreiben Sie Ihren in einer Kopfdatei.</translation>
    </message>
    <message>
        <source>No data was given.</source>
        <translation>Es wurden keine Daten angegeben.</translation>
    </message>
    <message>
        <source>No device is called “%1”. Give one of %2, or an address that starts with ssh:// or adb://.</source>
        <translation>Kein Gerät heißt „%1“. Geben Sie eines von %2 an, oder eine Adresse, die mit ssh:// oder adb:// beginnt.</translation>
    </message>
    <message>
        <source>No edit is named. “quantscope-cli edit --help” lists them.</source>
        <translation>Es ist keine Änderung genannt. „quantscope-cli edit --help“ listet sie auf.</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>Keine Befunde.</translation>
    </message>
    <message>
        <source>No fix applies, so the model is written as it is.</source>
        <translation>Keine Korrektur greift, daher wird das Modell unverändert geschrieben.</translation>
    </message>
    <message>
        <source>No input has a dimension called “%1”.</source>
        <translation>Kein Eingang hat eine Dimension namens „%1“.</translation>
    </message>
    <message>
        <source>No input has a dimension “%1”. Name it by its symbol, or as INPUT:AXIS.</source>
        <translation>Kein Eingang hat eine Dimension „%1“. Nennen Sie ihr Symbol, oder schreiben Sie INPUT:AXIS.</translation>
    </message>
    <message>
        <source>No kernel multiplies %1 weights with these activations, so only the weights are quantized.</source>
        <translation>Kein Kernel multipliziert %1-Gewichte mit diesen Aktivierungen, daher werden nur die Gewichte quantisiert.</translation>
    </message>
    <message>
        <source>No kernel multiplies int8 activations with uint8 weights, so the weights are int8.</source>
        <translation>Kein Kernel multipliziert int8-Aktivierungen mit uint8-Gewichten, daher sind die Gewichte int8.</translation>
    </message>
    <message>
        <source>No kernel of its own</source>
        <translation>Kein eigener Kernel</translation>
    </message>
    <message>
        <source>No kernel takes input %1 of %2 quantized.</source>
        <translation>Kein Kernel nimmt Eingang %1 von %2 quantisiert.</translation>
    </message>
    <message>
        <source>No layer in the toolkit&apos;s log can be traced to some nodes.</source>
        <translation>Manchen Knoten lässt sich keine Schicht im Protokoll des Toolkits zuordnen.</translation>
    </message>
    <message>
        <source>No layer is widened: mixed precision needs the data itself.</source>
        <translation>Keine Schicht wird verbreitert: Gemischte Präzision braucht die Daten selbst.</translation>
    </message>
    <message>
        <source>No line has a class of the labels and a class of the model, as “17,8” would.</source>
        <translation>Keine Zeile enthält eine Klasse der Labels und eine Klasse des Modells, wie etwa „17,8“.</translation>
    </message>
    <message>
        <source>No line names one of the samples and its class, as “%1,0” would.</source>
        <translation>Keine Zeile nennt eines der Beispiele und seine Klasse, so wie „%1,0“.</translation>
    </message>
    <message>
        <source>No node is chosen.</source>
        <translation>Kein Knoten ist gewählt.</translation>
    </message>
    <message>
        <source>No node is quantized: the file that is written is a float model.</source>
        <translation>Kein Knoten ist quantisiert: Die geschriebene Datei ist ein Float-Modell.</translation>
    </message>
    <message>
        <source>No node of its main graph makes a tensor “%1”.</source>
        <translation>Kein Knoten seines Hauptgraphen erzeugt einen Tensor „%1“.</translation>
    </message>
    <message>
        <source>No output has a shape for the task “%1”: %2.</source>
        <translation>Kein Ausgang hat eine Form für die Aufgabe „%1“: %2.</translation>
    </message>
    <message>
        <source>No path leads from “%1” to “%2”.</source>
        <translation>Kein Pfad führt von „%1“ zu „%2“.</translation>
    </message>
    <message>
        <source>No quantized kernel</source>
        <translation>Kein quantisierter Kernel</translation>
    </message>
    <message>
        <source>No quantized mix is within the goal, so nothing is quantized.</source>
        <translation>Keine quantisierte Mischung erfüllt die Vorgabe, daher wird nichts quantisiert.</translation>
    </message>
    <message>
        <source>No range is narrowed: the search needs the data itself.</source>
        <translation>Kein Bereich wird verengt: Die Suche braucht die Daten selbst.</translation>
    </message>
    <message>
        <source>No sample reached these nodes and no range is known for them, so they stay in float.</source>
        <translation>Kein Beispiel hat diese Knoten erreicht, und es ist kein Bereich für sie bekannt, daher bleiben sie in Float.</translation>
    </message>
    <message>
        <source>No samples were found. A folder of images, text, sound, .npy files, .npz files or test_data_set folders is needed.</source>
        <translation>Es wurden keine Beispiele gefunden. Nötig ist ein Ordner mit Bildern, Text, Ton, .npy-Dateien, .npz-Dateien oder test_data_set-Ordnern.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>Node “%1” has more inputs or outputs than %2 takes.</source>
        <translation>Knoten „%1“ hat mehr Ein- oder Ausgänge, als %2 nimmt.</translation>
    </message>
    <message>
        <source>Node “%1” lacks “%2”, which %3 needs.</source>
        <translation>Knoten „%1“ fehlt „%2“, das %3 braucht.</translation>
    </message>
    <message>
        <source>Node “%1” reads “%2”, which nothing makes.</source>
        <translation>Knoten „%1“ liest „%2“, das nirgends erzeugt wird.</translation>
    </message>
    <message>
        <source>Node “%1” writes “%2”, which exists already.</source>
        <translation>Knoten „%1“ schreibt „%2“, das es schon gibt.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Nodes that match %1</source>
        <translation>Knoten, die zu %1 passen</translation>
    </message>
    <message>
        <source>Nodes whose data is not float32 are left as they are.</source>
        <translation>Knoten, deren Daten nicht float32 sind, bleiben unverändert.</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>Knoten: %1</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>Not measured.</source>
        <translation>Nicht gemessen.</translation>
    </message>
    <message>
        <source>Not measured. %1</source>
        <translation>Nicht gemessen. %1</translation>
    </message>
    <message>
        <source>Not quantized</source>
        <translation>Nicht quantisiert</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Nothing makes the output “%1”.</source>
        <translation>Nichts erzeugt den Ausgang „%1“.</translation>
    </message>
    <message>
        <source>Nothing was predicted for “%1”: %2</source>
        <translation>Für „%1“ wurde nichts vorhergesagt: %2</translation>
    </message>
    <message>
        <source>ONNX Runtime CPU</source>
        <translation>ONNX Runtime CPU</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load the model: %1</source>
        <translation>ONNX Runtime kann das Modell nicht laden: %1</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot run the model: %1</source>
        <translation>ONNX Runtime kann das Modell nicht ausführen: %1</translation>
    </message>
    <message>
        <source>ONNX Runtime could not be loaded. Give the path of libonnxruntime.so on the device, or a library to copy there. %1</source>
        <translation>ONNX Runtime ließ sich nicht laden. Geben Sie den Pfad von libonnxruntime.so auf dem Gerät an, oder eine Bibliothek, die dorthin kopiert wird. %1</translation>
    </message>
    <message>
        <source>ONNX Runtime failed: %1</source>
        <translation>ONNX Runtime ist gescheitert: %1</translation>
    </message>
    <message>
        <source>ONNX Runtime mishandles “antialias” and “axes” on integers</source>
        <translation>ONNX Runtime behandelt „antialias“ und „axes“ bei Ganzzahlen falsch</translation>
    </message>
    <message>
        <source>ONNX Runtime wrote a profile that is not valid JSON.</source>
        <translation>ONNX Runtime hat ein Profil geschrieben, das kein gültiges JSON ist.</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s CPU provider fuses float8 clusters that it cannot run. It loads this file only with session.disable_quant_qdq=1, which is how the file was checked.</source>
        <translation>Der CPU-Provider von ONNX Runtime verschmilzt float8-Cluster, die er nicht ausführen kann. Er lädt diese Datei nur mit session.disable_quant_qdq=1, und so wurde sie auch geprüft.</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s CPU provider, with its default graph optimizations.</source>
        <translation>Der CPU-Provider von ONNX Runtime, mit seinen Standardoptimierungen des Graphen.</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s TensorRT provider</source>
        <translation>TensorRT-Provider von ONNX Runtime</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s float and integer kernels count its padding differently</source>
        <translation>der Float- und der Ganzzahl-Kernel von ONNX Runtime zählen seine Auffüllung verschieden</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s integer kernel gets an axis of length 1 wrong</source>
        <translation>der Ganzzahl-Kernel von ONNX Runtime rechnet bei einer Achse der Länge 1 falsch</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s library on the device or, on this computer, a Python environment that has it. By default it is looked for.</source>
        <translation>Die Bibliothek von ONNX Runtime auf dem Gerät oder, auf diesem Computer, eine Python-Umgebung damit. Standardmäßig wird sie gesucht.</translation>
    </message>
    <message>
        <source>ONNX has no “%1” in opset %2.</source>
        <translation>ONNX hat kein „%1“ in Opset %2.</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX-Modelle (*.onnx)</translation>
    </message>
    <message>
        <source>ONNX&apos;s checker objects to the new file, as it does to the source: %1</source>
        <translation>Der ONNX-Checker hat Einwände gegen die neue Datei, wie schon gegen das Quellmodell: %1</translation>
    </message>
    <message>
        <source>ONNX&apos;s checker refuses the model: %1</source>
        <translation>Der ONNX-Checker lehnt das Modell ab: %1</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Of the weights&apos; scales: tensor, channel or block:N.</source>
        <translation>Der Skalen der Gewichte: tensor, channel oder block:N.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>On %1, int8 activations need int8 weights.</source>
        <translation>Auf %1 brauchen int8-Aktivierungen int8-Gewichte.</translation>
    </message>
    <message>
        <source>On %1: %2 %3</source>
        <translation>Auf %1: %2 %3</translation>
    </message>
    <message numerus="yes">
        <source>On %n sample(s) that calibration did not see.</source>
        <translation>
            <numerusform>An %n Beispiel, das die Kalibrierung nicht gesehen hat.</numerusform>
            <numerusform>An %n Beispielen, die die Kalibrierung nicht gesehen hat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %n sample(s) that calibration saw too.</source>
        <translation>
            <numerusform>An %n Beispiel, das auch die Kalibrierung gesehen hat.</numerusform>
            <numerusform>An %n Beispielen, die auch die Kalibrierung gesehen hat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %n sample(s), against the file before the fixes. What quantizing it cost is not measured.</source>
        <translation>
            <numerusform>An %n Beispiel, gegen die Datei vor den Korrekturen. Was ihre Quantisierung gekostet hat, wird nicht gemessen.</numerusform>
            <numerusform>An %n Beispielen, gegen die Datei vor den Korrekturen. Was ihre Quantisierung gekostet hat, wird nicht gemessen.</numerusform>
        </translation>
    </message>
    <message>
        <source>On other inputs they may differ by a step.</source>
        <translation>Bei anderen Eingaben können sie um eine Stufe abweichen.</translation>
    </message>
    <message>
        <source>On the accelerator</source>
        <translation>Auf dem Beschleuniger</translation>
    </message>
    <message>
        <source>On the accelerator, in float</source>
        <translation>Auf dem Beschleuniger, in Float</translation>
    </message>
    <message>
        <source>On the accelerator, in integers</source>
        <translation>Auf dem Beschleuniger, in Ganzzahlen</translation>
    </message>
    <message>
        <source>On the host</source>
        <translation>Auf dem Host</translation>
    </message>
    <message>
        <source>On x86 the runtime turns int8 activations into uint8, but not the constant “%1”, so the types differ.</source>
        <translation>Auf x86 macht die Runtime int8-Aktivierungen zu uint8, nicht aber die Konstante „%1“, daher unterscheiden sich die Typen.</translation>
    </message>
    <message>
        <source>On x86 the runtime turns int8 activations into uint8, but not “%1”, which is an input or output of the graph.</source>
        <translation>Auf x86 macht die Runtime int8-Aktivierungen zu uint8, nicht aber „%1“, das ein Ein- oder Ausgang des Graphen ist.</translation>
    </message>
    <message>
        <source>On x86 the runtime turns int8 into uint8 only between a Q and a DQ with one constant zero point, which does not hold for “%1”.</source>
        <translation>Auf x86 macht die Runtime int8 nur zwischen einem Q und einem DQ mit einem konstanten Nullpunkt zu uint8, was für „%1“ nicht zutrifft.</translation>
    </message>
    <message>
        <source>On x86 the runtime turns its zero point into uint8 but leaves its output_dtype, and fails to load the model.</source>
        <translation>Auf x86 macht die Runtime seinen Nullpunkt zu uint8, lässt aber sein output_dtype stehen und kann das Modell nicht laden.</translation>
    </message>
    <message>
        <source>One bit less</source>
        <translation>Ein Bit weniger</translation>
    </message>
    <message>
        <source>One bit less keeps x86 processors without VNNI from saturating their 16-bit sums.</source>
        <translation>Ein Bit weniger verhindert, dass x86-Prozessoren ohne VNNI ihre 16-Bit-Summen sättigen.</translation>
    </message>
    <message>
        <source>One frame after another</source>
        <translation>Ein Frame nach dem anderen</translation>
    </message>
    <message>
        <source>One input set the ranges, and no other was there to judge them.</source>
        <translation>Eine einzige Eingabe hat die Bereiche bestimmt, und es gab keine andere, um sie zu bewerten.</translation>
    </message>
    <message>
        <source>One number is needed, or three with commas between them.</source>
        <translation>Nötig ist eine Zahl, oder drei mit Kommas dazwischen.</translation>
    </message>
    <message>
        <source>Only an x86 computer can show what ONNX Runtime does on x86.</source>
        <translation>Nur ein x86-Rechner kann zeigen, was ONNX Runtime auf x86 tut.</translation>
    </message>
    <message>
        <source>Only its weight is quantized, and there is no weight-only kernel for %1.</source>
        <translation>Nur sein Gewicht ist quantisiert, und für %1 gibt es keinen Nur-Gewichte-Kernel.</translation>
    </message>
    <message>
        <source>Only its weight is quantized, to %1, and the weight-only kernel is chosen only for: %2.</source>
        <translation>Nur sein Gewicht ist quantisiert, auf %1, und der Kernel für reine Gewichtsquantisierung wird nur gewählt für: %2.</translation>
    </message>
    <message>
        <source>Only the vendor&apos;s compiler can tell</source>
        <translation>Nur der Compiler des Herstellers weiß es</translation>
    </message>
    <message>
        <source>Only the vendor&apos;s compiler can tell, and it has not.</source>
        <translation>Nur der Compiler des Herstellers weiß es, und er hat es nicht gesagt.</translation>
    </message>
    <message>
        <source>Open the bundled sample.</source>
        <translation>Das mitgelieferte Beispielmodell öffnen.</translation>
    </message>
    <message>
        <source>OpenCV 5 reaches TIM-VX only with ENGINE_CLASSIC.</source>
        <translation>OpenCV 5 erreicht TIM-VX nur mit ENGINE_CLASSIC.</translation>
    </message>
    <message>
        <source>OpenCV TIM-VX</source>
        <translation>OpenCV TIM-VX</translation>
    </message>
    <message>
        <source>OpenVINO</source>
        <translation>OpenVINO</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Operator (ms)</source>
        <translation>Operator (ms)</translation>
    </message>
    <message>
        <source>Opsets</source>
        <translation>Opsets</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Other defaults: percentile, symmetric_activations, symmetric_weights, reduced_range.</source>
        <translation>Weitere Standardwerte: percentile, symmetric_activations, symmetric_weights, reduced_range.</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Output “%1” differs by %2 between ONNX Runtime&apos;s optimized and plain runs of the file. Diagnose it for ort-cpu to find the cluster.</source>
        <translation>Der Ausgang „%1“ unterscheidet sich um %2 zwischen dem optimierten und dem einfachen Lauf der Datei in ONNX Runtime. Diagnostizieren Sie sie für ort-cpu, um den Cluster zu finden.</translation>
    </message>
    <message>
        <source>Output “%1” has infinite or NaN values for the first sample.</source>
        <translation>Der Ausgang „%1“ hat beim ersten Beispiel unendliche Werte oder NaN.</translation>
    </message>
    <message>
        <source>Output: %1  %2</source>
        <translation>Ausgang: %1  %2</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Outputs against the host&apos;s</source>
        <translation>Ausgänge gegenüber dem Host</translation>
    </message>
    <message>
        <source>Outside its input it should give %1. The runtime resizes the codes and takes that value for a code, so it gives %2.</source>
        <translation>Außerhalb seines Eingangs sollte er %1 liefern. Die Runtime skaliert die Codes und hält diesen Wert für einen Code, daher liefert er %2.</translation>
    </message>
    <message>
        <source>Over an axis of length %1, the kernel overflows at output scales below 1/%2, and this one is 1/%3.</source>
        <translation>Über eine Achse der Länge %1 läuft der Kernel bei Ausgangsskalen unter 1/%2 über, und diese ist 1/%3.</translation>
    </message>
    <message>
        <source>Own (dB)</source>
        <translation>Eigen (dB)</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Parameters are not constant</source>
        <translation>Parameter sind nicht konstant</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>Partitions, predicted</source>
        <translation>Partitionen, vorhergesagt</translation>
    </message>
    <message>
        <source>Partly float</source>
        <translation>Teils Float</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Speicherspitze</translation>
    </message>
    <message>
        <source>Per channel</source>
        <translation>Je Kanal</translation>
    </message>
    <message>
        <source>Per tensor</source>
        <translation>Je Tensor</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>Perzentil</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>Perplexität</translation>
    </message>
    <message>
        <source>Pin a dynamic dimension; may be repeated.</source>
        <translation>Eine dynamische Dimension festlegen; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Pin every dynamic dimension to a size.</source>
        <translation>Legen Sie jede dynamische Dimension auf eine Größe fest.</translation>
    </message>
    <message>
        <source>Pin the dynamic dimensions</source>
        <translation>Dynamische Dimensionen festlegen</translation>
    </message>
    <message>
        <source>Planned as %1</source>
        <translation>Geplant als %1</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Pooling</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Predicted SQNR (dB)</source>
        <translation>Vorhergesagtes SQNR (dB)</translation>
    </message>
    <message>
        <source>Predicted for %1:</source>
        <translation>Vorhersage für %1:</translation>
    </message>
    <message>
        <source>Predicted from the rules for %1, not measured.</source>
        <translation>Aus den Regeln für %1 vorhergesagt, nicht gemessen.</translation>
    </message>
    <message>
        <source>Prefill (tokens/s)</source>
        <translation>Prefill (Token/s)</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>Modell wird vorbereitet</translation>
    </message>
    <message>
        <source>Print one JSON document instead of text.</source>
        <translation>Ein JSON-Dokument statt Text ausgeben.</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>Erzeuger</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>Provider (ms)</source>
        <translation>Provider (ms)</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>Proving the goal would take about %L1 samples to judge on.</source>
        <translation>Um die Vorgabe nachzuweisen, wären etwa %L1 Beispiele zum Bewerten nötig.</translation>
    </message>
    <message>
        <source>Proving the rewrites</source>
        <translation>Das Umschreiben wird überprüft</translation>
    </message>
    <message>
        <source>Put a Q/DQ pair on every data input, constants included.</source>
        <translation>Setzen Sie ein Q/DQ-Paar an jeden Dateneingang, auch an Konstanten.</translation>
    </message>
    <message>
        <source>Put a Q/DQ pair on the output.</source>
        <translation>Setzen Sie ein Q/DQ-Paar an den Ausgang.</translation>
    </message>
    <message>
        <source>Q/DQ, conversions and layout</source>
        <translation>Q/DQ, Umwandlungen und Layout</translation>
    </message>
    <message>
        <source>QDQ</source>
        <translation>QDQ</translation>
    </message>
    <message>
        <source>QDQ clusters are not fused</source>
        <translation>QDQ-Cluster werden nicht verschmolzen</translation>
    </message>
    <message>
        <source>QOperator</source>
        <translation>QOperator</translation>
    </message>
    <message>
        <source>QOperator nodes are not supported</source>
        <translation>QOperator-Knoten werden nicht unterstützt</translation>
    </message>
    <message>
        <source>QOperator nodes take 8-bit integers only, so these are written as QDQ.</source>
        <translation>QOperator-Knoten nehmen nur 8-Bit-Ganzzahlen, daher werden diese als QDQ geschrieben.</translation>
    </message>
    <message>
        <source>Qualcomm HTP</source>
        <translation>Qualcomm HTP</translation>
    </message>
    <message>
        <source>Qualcomm&apos;s Hexagon NPU, through ONNX Runtime&apos;s QNN provider.</source>
        <translation>Qualcomms Hexagon-NPU, über den QNN-Provider von ONNX Runtime.</translation>
    </message>
    <message>
        <source>QuantScope cannot ask %1 itself.</source>
        <translation>QuantScope kann %1 nicht selbst befragen.</translation>
    </message>
    <message>
        <source>QuantScope had to stop</source>
        <translation>QuantScope musste beendet werden</translation>
    </message>
    <message>
        <source>QuantScope has 1.24 built in. Name your own runtime to verify and to time with another.</source>
        <translation>In QuantScope ist 1.24 eingebaut. Nennen Sie Ihre eigene Runtime, um mit einer anderen zu verifizieren und zu messen.</translation>
    </message>
    <message>
        <source>QuantScope knows the steps from opset 13 to %1.</source>
        <translation>QuantScope kennt die Schritte von Opset 13 bis %1.</translation>
    </message>
    <message>
        <source>QuantScope&apos;s files are gone from %1.</source>
        <translation>Die Dateien von QuantScope sind von %1 entfernt.</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>Quantize</source>
        <translation>Quantisieren</translation>
    </message>
    <message>
        <source>Quantize a model for a target, and measure the result against its source.</source>
        <translation>Ein Modell für ein Ziel quantisieren und das Ergebnis gegen das Quellmodell messen.</translation>
    </message>
    <message>
        <source>Quantize and dequantize</source>
        <translation>Quantisieren und Dequantisieren</translation>
    </message>
    <message>
        <source>Quantize inputs and outputs on the host</source>
        <translation>Ein- und Ausgänge auf dem Host quantisieren</translation>
    </message>
    <message>
        <source>Quantize symmetrically, to int8.</source>
        <translation>Quantisieren Sie symmetrisch, zu int8.</translation>
    </message>
    <message>
        <source>Quantize the float model for this target instead.</source>
        <translation>Quantisieren Sie stattdessen das Float-Modell für dieses Ziel.</translation>
    </message>
    <message>
        <source>Quantize the weight along its output channels, or per tensor.</source>
        <translation>Quantisieren Sie das Gewicht entlang seiner Ausgangskanäle oder je Tensor.</translation>
    </message>
    <message>
        <source>Quantize the weight per channel, or in blocks that the target takes.</source>
        <translation>Quantisieren Sie das Gewicht je Kanal oder in Blöcken, die das Ziel nimmt.</translation>
    </message>
    <message>
        <source>Quantize the weights symmetrically.</source>
        <translation>Quantisieren Sie die Gewichte symmetrisch.</translation>
    </message>
    <message>
        <source>Quantize the weights to a type that goes with the activations.</source>
        <translation>Quantisieren Sie die Gewichte zu einem Typ, der zu den Aktivierungen passt.</translation>
    </message>
    <message>
        <source>Quantize these nodes, unless they were kept in float on purpose.</source>
        <translation>Quantisieren Sie diese Knoten, sofern sie nicht absichtlich in Float geblieben sind.</translation>
    </message>
    <message>
        <source>Quantize these tensors to a type that the target has.</source>
        <translation>Quantisieren Sie diese Tensoren zu einem Typ, den das Ziel hat.</translation>
    </message>
    <message>
        <source>Quantize these weights too, unless they were kept in float on purpose.</source>
        <translation>Quantisieren Sie auch diese Gewichte, sofern sie nicht absichtlich in Float bleiben.</translation>
    </message>
    <message>
        <source>Quantized</source>
        <translation>Quantisiert</translation>
    </message>
    <message>
        <source>Quantized for %1</source>
        <translation>Quantisiert für %1</translation>
    </message>
    <message>
        <source>Quantized weights are expanded to float</source>
        <translation>Quantisierte Gewichte werden in Float umgewandelt</translation>
    </message>
    <message>
        <source>Quantizes to %1, with %2 activations and %3 weights.</source>
        <translation>Quantisiert zu %1, mit %2-Aktivierungen und %3-Gewichten.</translation>
    </message>
    <message>
        <source>RGB, 0 to 1</source>
        <translation>RGB, 0 bis 1</translation>
    </message>
    <message>
        <source>RGB, −1 to 1 (TensorFlow, ViT)</source>
        <translation>RGB, −1 bis 1 (TensorFlow, ViT)</translation>
    </message>
    <message>
        <source>Raise the model&apos;s opset.</source>
        <translation>Erhöhen Sie das Opset des Modells.</translation>
    </message>
    <message>
        <source>Raise the opset</source>
        <translation>Opset erhöhen</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Range clash</source>
        <translation>Bereichskonflikt</translation>
    </message>
    <message>
        <source>Range clash: “%1” spans %2 and “%3” only %4, so their Concat and what follows it stay in float.</source>
        <translation>Bereichskonflikt: „%1“ umfasst %2 und „%3“ nur %4, daher bleiben ihr Concat und was darauf folgt in Float.</translation>
    </message>
    <message>
        <source>Range search</source>
        <translation>Bereichssuche</translation>
    </message>
    <message>
        <source>Ranking the layers</source>
        <translation>Schichten werden eingestuft</translation>
    </message>
    <message>
        <source>Read from source</source>
        <translation>Aus dem Quelltext gelesen</translation>
    </message>
    <message>
        <source>Reading statistics</source>
        <translation>Statistik wird gelesen</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>Modell wird gelesen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Rückgewinnung</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Release %1 runs this file with other kernels than %2, which is at hand. Name your own runtime.</source>
        <translation>Version %1 führt diese Datei mit anderen Kerneln aus als das vorhandene %2. Nennen Sie Ihre eigene Runtime.</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>Remove the Clip, which changes no value.</source>
        <translation>Entfernen Sie das Clip, das keinen Wert ändert.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Rename an input or an output.</source>
        <translation>Einen Eingang oder Ausgang umbenennen.</translation>
    </message>
    <message>
        <source>Rename “%1” to “%2”</source>
        <translation>„%1“ in „%2“ umbenennen</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Umbenannt</translation>
    </message>
    <message>
        <source>Repair the axis of the scales</source>
        <translation>Achse der Skalen reparieren</translation>
    </message>
    <message>
        <source>Repair the biases</source>
        <translation>Bias-Werte reparieren</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Replace operators by equivalent ones</source>
        <translation>Operatoren durch gleichwertige ersetzen</translation>
    </message>
    <message>
        <source>Replace the operator by one that has a quantized kernel, or accept the conversions around it.</source>
        <translation>Ersetzen Sie den Operator durch einen mit quantisiertem Kernel, oder nehmen Sie die Umwandlungen um ihn herum in Kauf.</translation>
    </message>
    <message>
        <source>Replace the operator, or move it to the start or the end of the model.</source>
        <translation>Ersetzen Sie den Operator, oder verschieben Sie ihn an den Anfang oder das Ende des Modells.</translation>
    </message>
    <message>
        <source>Replace the weights by random ones, to share the file.</source>
        <translation>Die Gewichte durch zufällige ersetzen, um die Datei weiterzugeben.</translation>
    </message>
    <message>
        <source>Replacing weights</source>
        <translation>Gewichte werden ersetzt</translation>
    </message>
    <message>
        <source>Reproducing it</source>
        <translation>Reproduzieren</translation>
    </message>
    <message>
        <source>Requantize each bias with the scale of its input times that of its weight.</source>
        <translation>Quantisieren Sie jeden Bias neu, mit der Skala seines Eingangs mal der seines Gewichts.</translation>
    </message>
    <message>
        <source>Requantize to symmetric int8</source>
        <translation>Zu symmetrischem int8 umquantisieren</translation>
    </message>
    <message>
        <source>Rescales channels between layers, so that narrow ones get their share of the steps.</source>
        <translation>Skaliert Kanäle zwischen Schichten um, damit schmale ihren Anteil an den Stufen bekommen.</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Reset Choices</source>
        <translation>Einstellungen zurücksetzen</translation>
    </message>
    <message>
        <source>Retyped</source>
        <translation>Typ geändert</translation>
    </message>
    <message>
        <source>Rewrite a quantized model so that more of it runs on a target.</source>
        <translation>Ein quantisiertes Modell so umschreiben, dass mehr davon auf einem Ziel läuft.</translation>
    </message>
    <message>
        <source>Rewrite with operators that have integer kernels</source>
        <translation>Mit Operatoren umschreiben, die Ganzzahl-Kernel haben</translation>
    </message>
    <message>
        <source>Rewriting the model changed what it computes, before any quantization. %1 Export it at opset %2, so that it needs no conversion.</source>
        <translation>Das Umschreiben des Modells hat schon vor jeder Quantisierung verändert, was es berechnet. %1 Exportieren Sie es mit Opset %2, damit es keine Konvertierung braucht.</translation>
    </message>
    <message>
        <source>Rewriting the model changed what it computes, before any quantization. %1 Try it without equalization.</source>
        <translation>Das Umschreiben des Modells hat schon vor jeder Quantisierung verändert, was es berechnet. %1 Versuchen Sie es ohne Kanalausgleich.</translation>
    </message>
    <message>
        <source>Rise: %1 (95%: %2)</source>
        <translation>Anstieg: %1 (95 %: %2)</translation>
    </message>
    <message>
        <source>Rockchip NPU</source>
        <translation>Rockchip-NPU</translation>
    </message>
    <message>
        <source>Rockchip&apos;s NPUs. The verdicts come from your own rknn-toolkit2.</source>
        <translation>Die NPUs von Rockchip. Die Urteile stammen von Ihrem eigenen rknn-toolkit2.</translation>
    </message>
    <message>
        <source>Rounding the weights</source>
        <translation>Gewichte werden gerundet</translation>
    </message>
    <message>
        <source>Rounds each weight so as to cancel the errors of those before it. It needs the data.</source>
        <translation>Rundet jedes Gewicht so, dass es die Fehler der vorigen aufhebt. Braucht die Daten.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>Rule %1 matches no node of the model.</source>
        <translation>Regel %1 passt zu keinem Knoten des Modells.</translation>
    </message>
    <message>
        <source>Run nothing, and show a saved run or a profile that ONNX Runtime wrote.</source>
        <translation>Nichts ausführen, sondern einen gespeicherten Lauf oder ein von ONNX Runtime geschriebenes Profil zeigen.</translation>
    </message>
    <message>
        <source>Run samples through a float model and save the histogram of every tensor.</source>
        <translation>Beispiele durch ein Float-Modell laufen lassen und das Histogramm jedes Tensors speichern.</translation>
    </message>
    <message>
        <source>Run these in a POSIX shell, in the folder where this page was written.</source>
        <translation>Führen Sie diese Befehle in einer POSIX-Shell aus, in dem Ordner, in den diese Seite geschrieben wurde.</translation>
    </message>
    <message>
        <source>Running the float model</source>
        <translation>Float-Modell wird ausgeführt</translation>
    </message>
    <message>
        <source>Running the metric command</source>
        <translation>Der Metrikbefehl wird ausgeführt</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>Modell wird ausgeführt</translation>
    </message>
    <message>
        <source>Runs on the target as a quantized kernel.</source>
        <translation>Läuft auf dem Ziel als quantisierter Kernel.</translation>
    </message>
    <message>
        <source>Runs on the target, in floating point.</source>
        <translation>Läuft auf dem Ziel, in Gleitkomma.</translation>
    </message>
    <message>
        <source>Runs saved in the project</source>
        <translation>Im Projekt gespeicherte Läufe</translation>
    </message>
    <message>
        <source>Runs, but is known to give wrong numbers.</source>
        <translation>Läuft, liefert aber bekanntermaßen falsche Zahlen.</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>SQNR (dB)</source>
        <translation>SQNR (dB)</translation>
    </message>
    <message>
        <source>SQNR, dB</source>
        <translation>SQNR, dB</translation>
    </message>
    <message numerus="yes">
        <source>SQNR: %1 dB (the worst output, over %n sample(s))</source>
        <translation>
            <numerusform>SQNR: %1 dB (schlechtester Ausgang, über %n Beispiel)</numerusform>
            <numerusform>SQNR: %1 dB (schlechtester Ausgang, über %n Beispiele)</numerusform>
        </translation>
    </message>
    <message>
        <source>SQNR: %1.</source>
        <translation>SQNR: %1.</translation>
    </message>
    <message>
        <source>Same boxes as float</source>
        <translation>Gleiche Boxen wie Float</translation>
    </message>
    <message>
        <source>Same class as float</source>
        <translation>Gleiche Klasse wie Float</translation>
    </message>
    <message>
        <source>Same masks as float</source>
        <translation>Gleiche Masken wie Float</translation>
    </message>
    <message>
        <source>Same neighbours as float</source>
        <translation>Gleiche Nachbarn wie Float</translation>
    </message>
    <message>
        <source>Same objects as float</source>
        <translation>Gleiche Objekte wie Float</translation>
    </message>
    <message>
        <source>Same token as float</source>
        <translation>Gleiches Token wie Float</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Sample %1: %2</source>
        <translation>Beispiel %1: %2</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Samples that calibrated the model also judge it, so other inputs may fare worse.</source>
        <translation>Beispiele, die das Modell kalibriert haben, bewerten es auch; andere Eingaben können also schlechter abschneiden.</translation>
    </message>
    <message>
        <source>Samples to judge the result on, kept out of calibration. --labels are then theirs.</source>
        <translation>Beispiele zum Bewerten des Ergebnisses, von der Kalibrierung ausgenommen. --labels gilt dann für sie.</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Save MODEL&apos;s run, for --against and for the window.</source>
        <translation>Den Lauf von MODEL speichern, für --against und für das Fenster.</translation>
    </message>
    <message>
        <source>Save one sample in each file.</source>
        <translation>Speichern Sie ein Beispiel je Datei.</translation>
    </message>
    <message>
        <source>Save one sample in each file. If the first axis counts the steps of a streaming model, add --sequences, or say so in the data dialog&apos;s State tab.</source>
        <translation>Speichern Sie ein Beispiel je Datei. Zählt die erste Achse die Schritte eines Streaming-Modells, fügen Sie --sequences hinzu oder geben Sie das im Datendialog unter „Zustand“ an.</translation>
    </message>
    <message>
        <source>Say what a target runs in integers, what it does not, and why.</source>
        <translation>Sagen, was ein Ziel in Ganzzahlen ausführt, was nicht, und warum.</translation>
    </message>
    <message>
        <source>Say what to cut out, with --node, --from or --to.</source>
        <translation>Geben Sie mit --node, --from oder --to an, was ausgeschnitten werden soll.</translation>
    </message>
    <message>
        <source>Scale Each Channel</source>
        <translation>Jeden Kanal skalieren</translation>
    </message>
    <message>
        <source>Scales differ across data movement</source>
        <translation>Skalen unterscheiden sich über eine Datenbewegung</translation>
    </message>
    <message>
        <source>Scales do not fit their tensor</source>
        <translation>Skalen passen nicht zu ihrem Tensor</translation>
    </message>
    <message>
        <source>Scales of the shape %1 do not fit axis %2 of a tensor %3.</source>
        <translation>Skalen der Form %1 passen nicht zu Achse %2 eines Tensors %3.</translation>
    </message>
    <message>
        <source>Scales run along the wrong axis</source>
        <translation>Skalen laufen entlang der falschen Achse</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Section %1</source>
        <translation>Abschnitt %1</translation>
    </message>
    <message>
        <source>See what fuses and what falls back, choose per node, and measure on the device.</source>
        <translation>Sehen, was verschmilzt und was zurückfällt, je Knoten wählen und auf dem Gerät messen.</translation>
    </message>
    <message>
        <source>Segmentation</source>
        <translation>Segmentierung</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Set the dimensions %1</source>
        <translation>Dimensionen setzen: %1</translation>
    </message>
    <message>
        <source>Several scales where one is needed</source>
        <translation>Mehrere Skalen, wo eine nötig ist</translation>
    </message>
    <message>
        <source>Shards are missing: these statistics hold %1 of the %2 samples.</source>
        <translation>Es fehlen Teile: Diese Statistik enthält %1 der %2 Beispiele.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Shares of the model&apos;s MACs:</source>
        <translation>Anteile an den MACs des Modells:</translation>
    </message>
    <message>
        <source>Show ONNX&apos;s documentation of this operator in the model&apos;s opset instead.</source>
        <translation>Stattdessen die ONNX-Dokumentation dieses Operators im Opset des Modells zeigen.</translation>
    </message>
    <message>
        <source>Show a model&apos;s inputs, outputs, size and operators.</source>
        <translation>Eingänge, Ausgänge, Größe und Operatoren eines Modells zeigen.</translation>
    </message>
    <message>
        <source>Show both models&apos; answers to this many samples, the most changed first.</source>
        <translation>Die Antworten beider Modelle auf so viele Beispiele zeigen, die am stärksten veränderten zuerst.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Size (MB)</source>
        <translation>Größe (MB)</translation>
    </message>
    <message>
        <source>Size of weights</source>
        <translation>Größe der Gewichte</translation>
    </message>
    <message>
        <source>Size: %1.</source>
        <translation>Größe: %1.</translation>
    </message>
    <message>
        <source>SmoothQuant</source>
        <translation>SmoothQuant</translation>
    </message>
    <message>
        <source>So small a difference may be noise.</source>
        <translation>Ein so kleiner Unterschied kann Rauschen sein.</translation>
    </message>
    <message>
        <source>Sound can feed only a decoder with Whisper&apos;s tokens.</source>
        <translation>Ton kann nur einen Decoder mit den Token von Whisper speisen.</translation>
    </message>
    <message>
        <source>Sound feeds one input of floats, and the model needs values for %1. Name its state, or save the samples as .npz files.</source>
        <translation>Ton speist einen einzigen Float-Eingang, und das Modell braucht Werte für %1. Nennen Sie seinen Zustand, oder speichern Sie die Beispiele als .npz-Dateien.</translation>
    </message>
    <message>
        <source>Sound is resampled to this rate. The default is 16000.</source>
        <translation>Ton wird auf diese Rate umgerechnet. Standard ist 16000.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Split at “%1”</source>
        <translation>Bei „%1“ teilen</translation>
    </message>
    <message>
        <source>Spread (IQR)</source>
        <translation>Streuung (IQR)</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>Die Standardausgabe lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Standardized waveform (wav2vec 2.0)</source>
        <translation>Standardisierte Wellenform (wav2vec 2.0)</translation>
    </message>
    <message numerus="yes">
        <source>Stands for %n node(s); double-click to see them.</source>
        <translation>
            <numerusform>Steht für %n Knoten; ein Doppelklick zeigt ihn.</numerusform>
            <numerusform>Steht für %n Knoten; ein Doppelklick zeigt sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start from a recipe file.</source>
        <translation>Von einer Rezeptdatei ausgehen.</translation>
    </message>
    <message>
        <source>Statistics from “calibrate”; several shards are merged.</source>
        <translation>Statistik aus „calibrate“; mehrere Teile werden zusammengeführt.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Store scales, zero points and weights as initializers that are not also graph inputs.</source>
        <translation>Speichern Sie Skalen, Nullpunkte und Gewichte als Initialisierer, die nicht zugleich Eingänge des Graphen sind.</translation>
    </message>
    <message>
        <source>Store single scales and zero points with rank 0, and put no two Q/DQ pairs of one type in a row.</source>
        <translation>Speichern Sie einzelne Skalen und Nullpunkte mit Rang 0, und setzen Sie keine zwei Q/DQ-Paare eines Typs hintereinander.</translation>
    </message>
    <message>
        <source>Store the bias as int32 behind a DequantizeLinear, with beta folded into it.</source>
        <translation>Speichern Sie den Bias als int32 hinter einem DequantizeLinear, mit eingerechnetem beta.</translation>
    </message>
    <message>
        <source>Store the weights as uint8, and leave the session option off.</source>
        <translation>Speichern Sie die Gewichte als uint8, und lassen Sie die Sitzungsoption aus.</translation>
    </message>
    <message>
        <source>Store the weights in the form that the target&apos;s weight-only kernel takes. Where it has none, quantize the activations too.</source>
        <translation>Speichern Sie die Gewichte in der Form, die der Gewichtskernel des Ziels annimmt. Hat es keinen, quantisieren Sie auch die Aktivierungen.</translation>
    </message>
    <message>
        <source>Subtracted after the scale, in the order of the channels.</source>
        <translation>Wird nach der Skalierung abgezogen, in der Reihenfolge der Kanäle.</translation>
    </message>
    <message numerus="yes">
        <source>Such values are also in %n later tensor(s).</source>
        <translation>
            <numerusform>Solche Werte stehen auch in %n späteren Tensor.</numerusform>
            <numerusform>Solche Werte stehen auch in %n späteren Tensoren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>Symmetrisch</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Take NHWC there.</source>
        <translation>Dort NHWC annehmen.</translation>
    </message>
    <message>
        <source>Take back a range or a method that you chose for it. Otherwise, tune the model.</source>
        <translation>Nehmen Sie einen Bereich oder eine Methode zurück, die Sie dafür gewählt haben. Andernfalls stimmen Sie das Modell ab.</translation>
    </message>
    <message>
        <source>Take channels last at “%1”</source>
        <translation>Kanäle zuletzt bei „%1“</translation>
    </message>
    <message>
        <source>Take one of N equal parts of the samples. I may count from 0 or from 1.</source>
        <translation>Einen von N gleichen Teilen der Beispiele nehmen. I darf ab 0 oder ab 1 zählen.</translation>
    </message>
    <message>
        <source>Take real constants for equal if no element differs by more than this.</source>
        <translation>Reelle Konstanten gelten als gleich, wenn kein Element um mehr als dies abweicht.</translation>
    </message>
    <message>
        <source>Take the ranges from ONNX Runtime&apos;s calibration.json or a TensorRT calibration cache.</source>
        <translation>Die Bereiche aus der calibration.json von ONNX Runtime oder einem TensorRT-Kalibriercache nehmen.</translation>
    </message>
    <message>
        <source>Take this node and what follows it.</source>
        <translation>Diesen Knoten nehmen und was auf ihn folgt.</translation>
    </message>
    <message>
        <source>Take this node and what leads to it; with --from, the paths between the two.</source>
        <translation>Diesen Knoten nehmen und was zu ihm führt; mit --from die Pfade zwischen beiden.</translation>
    </message>
    <message>
        <source>Take this node. May be repeated.</source>
        <translation>Diesen Knoten nehmen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Take uint8 pixels at “%1”</source>
        <translation>uint8-Pixel bei „%1“ annehmen</translation>
    </message>
    <message>
        <source>Take uint8 pixels there, with the preprocessing folded into the first layer.</source>
        <translation>Dort uint8-Pixel annehmen, mit der Vorverarbeitung in die erste Schicht eingerechnet.</translation>
    </message>
    <message>
        <source>Takes the mean error of the rounded weights out of the bias.</source>
        <translation>Zieht den mittleren Fehler der gerundeten Gewichte vom Bias ab.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Target status</source>
        <translation>Status auf dem Ziel</translation>
    </message>
    <message>
        <source>Task: %1 (guessed).</source>
        <translation>Aufgabe: %1 (vermutet).</translation>
    </message>
    <message>
        <source>Task: %1.</source>
        <translation>Aufgabe: %1.</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Tensor %1</source>
        <translation>Tensor %1</translation>
    </message>
    <message>
        <source>Tensor “%1”: %2</source>
        <translation>Tensor „%1“: %2</translation>
    </message>
    <message>
        <source>TensorRT</source>
        <translation>TensorRT</translation>
    </message>
    <message>
        <source>TensorRT alone</source>
        <translation>TensorRT allein</translation>
    </message>
    <message>
        <source>TensorRT for RTX</source>
        <translation>TensorRT für RTX</translation>
    </message>
    <message>
        <source>Tested on the real runtime</source>
        <translation>An der echten Runtime getestet</translation>
    </message>
    <message>
        <source>Text gives no values for the input “%1”. Save the samples as .npz files instead.</source>
        <translation>Text liefert keine Werte für den Eingang „%1“. Speichern Sie die Beispiele stattdessen als .npz-Dateien.</translation>
    </message>
    <message>
        <source>Text needs an input for tokens, such as “input_ids”, and the model&apos;s inputs are: %1.</source>
        <translation>Text braucht einen Eingang für Token, etwa „input_ids“, und die Eingänge des Modells sind: %1.</translation>
    </message>
    <message>
        <source>Text needs the model&apos;s tokenizer.json, and there is none beside the model. Name the file.</source>
        <translation>Text braucht die tokenizer.json des Modells, und neben dem Modell liegt keine. Nennen Sie die Datei.</translation>
    </message>
    <message>
        <source>The %1 “%2” stands between it and a QuantizeLinear with %3, whose range reaches past the bounds of the %1.</source>
        <translation>Das %1 „%2“ steht zwischen ihm und einem QuantizeLinear (%3), dessen Bereich über die Grenzen des %1 hinausreicht.</translation>
    </message>
    <message>
        <source>The %1 “%2” stands between it and its QuantizeLinear.</source>
        <translation>Das %1 „%2“ steht zwischen ihm und seinem QuantizeLinear.</translation>
    </message>
    <message>
        <source>The %1 “%2” stays, because the scale behind it has the shape [1].</source>
        <translation>Das %1 „%2“ bleibt, weil die Skala dahinter die Form [1] hat.</translation>
    </message>
    <message>
        <source>The Concat has one scale for “%1”, which reaches %2, and “%3”, which reaches only %4 and loses most of its resolution. Give it 16 bits, or keep it in float.</source>
        <translation>Das Concat hat eine Skala für „%1“, das %2 erreicht, und „%3“, das nur %4 erreicht und den Großteil seiner Auflösung verliert. Geben Sie ihm 16 Bit, oder lassen Sie es in Float.</translation>
    </message>
    <message>
        <source>The DequantizeLinear “%1” before it is not taken.</source>
        <translation>Das DequantizeLinear „%1“ davor wird nicht übernommen.</translation>
    </message>
    <message>
        <source>The NPU&apos;s compiler comes with its driver, so only the CPU plugin can be asked.</source>
        <translation>Der Compiler der NPU kommt mit ihrem Treiber, daher lässt sich nur das CPU-Plugin befragen.</translation>
    </message>
    <message>
        <source>The NPU&apos;s rules are read from documents and from NNCF&apos;s source, and were never run.</source>
        <translation>Die Regeln der NPU stammen aus Dokumenten und dem Quelltext von NNCF und wurden nie ausgeführt.</translation>
    </message>
    <message>
        <source>The activation “%1” has a scale for each channel, which %2 allows only for constants.</source>
        <translation>Die Aktivierung „%1“ hat eine Skala je Kanal, was %2 nur für Konstanten erlaubt.</translation>
    </message>
    <message>
        <source>The activation “%1” has a scale for each channel, which only a depthwise Conv can take.</source>
        <translation>Die Aktivierung „%1“ hat eine Skala je Kanal, was nur ein Depthwise-Conv annimmt.</translation>
    </message>
    <message>
        <source>The archive is damaged.</source>
        <translation>Das Archiv ist beschädigt.</translation>
    </message>
    <message>
        <source>The array does not hold plain numbers. Save it without objects, text or named fields.</source>
        <translation>Das Array enthält keine einfachen Zahlen. Speichern Sie es ohne Objekte, Text oder benannte Felder.</translation>
    </message>
    <message>
        <source>The array has the shape %1, but the input “%2” takes %3.</source>
        <translation>Das Array hat die Form %1, aber der Eingang „%2“ nimmt %3.</translation>
    </message>
    <message>
        <source>The array holds %1, but the input “%2” takes %3. Arrays are fed as they are, so they must already be preprocessed.</source>
        <translation>Das Array enthält %1, aber der Eingang „%2“ nimmt %3. Arrays werden unverändert eingespeist, müssen also schon vorverarbeitet sein.</translation>
    </message>
    <message>
        <source>The array holds values that do not fit into %1, which the input “%2” takes.</source>
        <translation>Das Array enthält Werte, die nicht in %1 passen, den Typ des Eingangs „%2“.</translation>
    </message>
    <message>
        <source>The array is cut short.</source>
        <translation>Das Array ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The array is empty: its shape is %1.</source>
        <translation>Das Array ist leer: Seine Form ist %1.</translation>
    </message>
    <message>
        <source>The array “%1” has %2 steps. All arrays need the same number, from 1 to %L3.</source>
        <translation>Das Array „%1“ hat %2 Schritte. Alle Arrays brauchen dieselbe Anzahl, von 1 bis %L3.</translation>
    </message>
    <message>
        <source>The array “%1” is damaged.</source>
        <translation>Das Array „%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>The array&apos;s header is damaged.</source>
        <translation>Der Kopf des Arrays ist beschädigt.</translation>
    </message>
    <message>
        <source>The bias is in the wrong form</source>
        <translation>Der Bias hat die falsche Form</translation>
    </message>
    <message>
        <source>The bias “%1” has the scale %2, but the kernel takes it to be %3, which makes the bias %4 times what it should be.</source>
        <translation>Der Bias „%1“ hat die Skala %2, aber der Kernel nimmt %3 an, wodurch der Bias das %4-Fache des richtigen Werts wird.</translation>
    </message>
    <message>
        <source>The bias “%1” is %2, and the quantized kernel needs int32.</source>
        <translation>Der Bias „%1“ ist %2, und der quantisierte Kernel braucht int32.</translation>
    </message>
    <message>
        <source>The channels seem to be on another axis: transpose the array.</source>
        <translation>Die Kanäle scheinen auf einer anderen Achse zu liegen: Transponieren Sie das Array.</translation>
    </message>
    <message>
        <source>The check is turned off.</source>
        <translation>Die Prüfung ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>The choices for “%1” have no effect: there is no such node, or it does no work at run time.</source>
        <translation>Die Einstellungen für „%1“ wirken nicht: Es gibt keinen solchen Knoten, oder er arbeitet zur Laufzeit nicht.</translation>
    </message>
    <message>
        <source>The choices for “%1” have no effect: there is no such tensor, or it is not quantized.</source>
        <translation>Die Einstellungen für „%1“ wirken nicht: Es gibt keinen solchen Tensor, oder er ist nicht quantisiert.</translation>
    </message>
    <message>
        <source>The cluster fuses although its weight is in blocks of %1, and the kernel then fails.</source>
        <translation>Der Cluster verschmilzt, obwohl sein Gewicht in Blöcken zu %1 vorliegt, und der Kernel scheitert dann.</translation>
    </message>
    <message>
        <source>The cluster fuses although “%1” has scales of the shape %2, and the kernel takes only one.</source>
        <translation>Der Cluster verschmilzt, obwohl „%1“ Skalen der Form %2 hat und der Kernel nur eine nimmt.</translation>
    </message>
    <message>
        <source>The column of a table, or the member of a JSON line, that holds the text.</source>
        <translation>Die Spalte einer Tabelle oder das Element einer JSON-Zeile mit dem Text.</translation>
    </message>
    <message>
        <source>The command “fix” can do it: %1 (%2).</source>
        <translation>Der Befehl „fix“ kann das erledigen: %1 (%2).</translation>
    </message>
    <message>
        <source>The constant “%1” of this %2 is in float.</source>
        <translation>Die Konstante „%1“ dieses %2-Knotens ist in Float.</translation>
    </message>
    <message>
        <source>The crop fraction must be above 0 and at most 1.</source>
        <translation>Der Zuschnittanteil muss über 0 und höchstens 1 sein.</translation>
    </message>
    <message>
        <source>The cut would cross the tensor “%1”, whose type or rank is not known. Choose more nodes, or fewer.</source>
        <translation>Der Schnitt ginge durch den Tensor „%1“, dessen Typ oder Rang unbekannt ist. Wählen Sie mehr oder weniger Knoten.</translation>
    </message>
    <message>
        <source>The default is not among the option&apos;s values.</source>
        <translation>Der Standardwert gehört nicht zu den Werten der Option.</translation>
    </message>
    <message>
        <source>The device and the host part at “%1”, which “%2” computes (%3 dB).</source>
        <translation>Gerät und Host gehen bei „%1“ auseinander, das „%2“ berechnet (%3 dB).</translation>
    </message>
    <message>
        <source>The difference is within noise: “%1” takes %2 to %3 times as long as “%4”.</source>
        <translation>Der Unterschied liegt im Rauschen: „%1“ braucht %2- bis %3-mal so lange wie „%4“.</translation>
    </message>
    <message>
        <source>The dimension “%1” cannot have the size %2.</source>
        <translation>Die Dimension „%1“ kann nicht die Größe %2 haben.</translation>
    </message>
    <message>
        <source>The dimension “%1” cannot have the size %2: the other sizes make it %3.</source>
        <translation>Die Dimension „%1“ kann nicht die Größe %2 haben: Die anderen Größen machen sie zu %3.</translation>
    </message>
    <message>
        <source>The drop has no interval, since that needs the score of parts of the samples. %1</source>
        <translation>Der Rückgang hat kein Intervall, denn dazu ist der Score von Teilmengen der Beispiele nötig. %1</translation>
    </message>
    <message>
        <source>The encoder that hears for a decoder of speech. The default is encoder_model.onnx beside it.</source>
        <translation>Der Encoder, der für einen Sprach-Decoder hört. Standard ist encoder_model.onnx daneben.</translation>
    </message>
    <message>
        <source>The file did not pass --fail-on %1.</source>
        <translation>Die Datei hat --fail-on %1 nicht bestanden.</translation>
    </message>
    <message>
        <source>The file does not say what these ranges are, so it needs data.</source>
        <translation>Die Datei nennt diese Bereiche nicht, daher sind Daten nötig.</translation>
    </message>
    <message>
        <source>The file for the second part of a split.</source>
        <translation>Die Datei für den zweiten Teil einer Teilung.</translation>
    </message>
    <message>
        <source>The file has IR version %1, and this release of %2 takes at most %3.</source>
        <translation>Die Datei hat die IR-Version %1, und diese Version von %2 nimmt höchstens %3 an.</translation>
    </message>
    <message>
        <source>The file is too new for this release</source>
        <translation>Die Datei ist für diese Version zu neu</translation>
    </message>
    <message>
        <source>The file loads, but was not run: made-up inputs do not suit the source model either. Give a real sample as data to check it with. %1</source>
        <translation>Die Datei lässt sich laden, wurde aber nicht ausgeführt: Erfundene Eingaben passen auch zum Quellmodell nicht. Geben Sie zum Prüfen ein echtes Beispiel als Daten an. %1</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>The file&apos;s size, such as 110MB. Within it, the 4-bit weights that matter most get 8 bits.</source>
        <translation>Die Größe der Datei, etwa 110MB. In diesem Rahmen erhalten die wichtigsten 4-Bit-Gewichte 8 Bit.</translation>
    </message>
    <message>
        <source>The fix “%1” loses much: the outputs have an SQNR of %2 dB against those before. It has only the old scales to go by. Quantizing the float model for %3, with calibration data, loses less.</source>
        <translation>Die Korrektur „%1“ verliert viel: Die Ausgaben haben gegenüber den vorherigen ein SQNR von %2 dB. Sie kann sich nur auf die alten Skalen stützen. Das Float-Modell mit Kalibrierdaten für %3 zu quantisieren, verliert weniger.</translation>
    </message>
    <message>
        <source>The fix “%1” no longer applies to the model.</source>
        <translation>Die Korrektur „%1“ greift bei dem Modell nicht mehr.</translation>
    </message>
    <message>
        <source>The float model gives no finite numbers for these samples, so there is nothing to compare.</source>
        <translation>Das Float-Modell liefert für diese Beispiele keine endlichen Zahlen, daher gibt es nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>The float model scores near nothing on them: check the preprocessing and the labels.</source>
        <translation>Das Float-Modell erreicht auf ihnen einen Score nahe null: Prüfen Sie die Vorverarbeitung und die Labels.</translation>
    </message>
    <message>
        <source>The float model scores next to nothing on these samples, so a small drop proves nothing.</source>
        <translation>Das Float-Modell erreicht auf diesen Beispielen einen Score nahe null, daher beweist ein kleiner Rückgang nichts.</translation>
    </message>
    <message>
        <source>The float model that a quantized MODEL was made from, to compare it with.</source>
        <translation>Das Float-Modell, aus dem ein quantisiertes MODEL entstand, zum Vergleich.</translation>
    </message>
    <message>
        <source>The float output is used too</source>
        <translation>Der Float-Ausgang wird ebenfalls verwendet</translation>
    </message>
    <message>
        <source>The folder holds more than %L1 files.</source>
        <translation>Der Ordner enthält mehr als %L1 Dateien.</translation>
    </message>
    <message>
        <source>The folder to write.</source>
        <translation>Der zu schreibende Ordner.</translation>
    </message>
    <message>
        <source>The function “%1” calls itself.</source>
        <translation>Die Funktion „%1“ ruft sich selbst auf.</translation>
    </message>
    <message>
        <source>The function “%1” holds weights of its own, which cannot be replaced.</source>
        <translation>Die Funktion „%1“ enthält eigene Gewichte, die sich nicht ersetzen lassen.</translation>
    </message>
    <message>
        <source>The goal for the loss of the task&apos;s score. Without labels, float&apos;s own answers are the labels.</source>
        <translation>Die Vorgabe für den Rückgang des Scores der Aufgabe. Ohne Labels dienen die Antworten des Float-Modells als Labels.</translation>
    </message>
    <message>
        <source>The goal for the worst output&apos;s SQNR.</source>
        <translation>Die Vorgabe für das SQNR des schlechtesten Ausgangs.</translation>
    </message>
    <message>
        <source>The goal is met</source>
        <translation>Die Vorgabe ist erfüllt</translation>
    </message>
    <message>
        <source>The goal is not proven</source>
        <translation>Die Vorgabe ist nicht nachgewiesen</translation>
    </message>
    <message>
        <source>The goal is out of reach</source>
        <translation>Die Vorgabe ist unerreichbar</translation>
    </message>
    <message>
        <source>The goal was not reached in time</source>
        <translation>Die Vorgabe wurde nicht rechtzeitig erreicht</translation>
    </message>
    <message>
        <source>The graph has a cycle through node “%1”.</source>
        <translation>Der Graph hat einen Zyklus durch den Knoten „%1“.</translation>
    </message>
    <message>
        <source>The head “%1” does not fit the model&apos;s outputs: %2.</source>
        <translation>Der Kopf „%1“ passt nicht zu den Ausgängen des Modells: %2.</translation>
    </message>
    <message>
        <source>The host dequantizes this output, so that integers cross from the accelerator.</source>
        <translation>Der Host dequantisiert diesen Ausgang, sodass Ganzzahlen vom Beschleuniger kommen.</translation>
    </message>
    <message>
        <source>The host does every conversion between float and integers.</source>
        <translation>Der Host übernimmt jede Umwandlung zwischen Float und Ganzzahlen.</translation>
    </message>
    <message>
        <source>The host quantizes this input, so that integers cross to the accelerator.</source>
        <translation>Der Host quantisiert diesen Eingang, sodass Ganzzahlen zum Beschleuniger gelangen.</translation>
    </message>
    <message>
        <source>The id cannot be empty.</source>
        <translation>Die ID darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The image cannot be read: %1.</source>
        <translation>Das Bild lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The image has 16 bits, but its values reach only %1, so it would be read as nearly black. Scale them to 16 or 8 bits, or give such samples as .npy files.</source>
        <translation>Das Bild hat 16 Bit, aber seine Werte reichen nur bis %1, daher würde es fast schwarz gelesen. Skalieren Sie sie auf 16 oder 8 Bit, oder geben Sie solche Beispiele als .npy-Dateien an.</translation>
    </message>
    <message>
        <source>The image holds floating-point values, whose range is not known. Give such samples as .npy files.</source>
        <translation>Das Bild enthält Gleitkommawerte, deren Bereich unbekannt ist. Geben Sie solche Beispiele als .npy-Dateien an.</translation>
    </message>
    <message>
        <source>The image is %L1 by %L2 pixels, and the limit is %L3 million pixels. Scale it down.</source>
        <translation>Das Bild hat %L1 mal %L2 Pixel, und die Grenze liegt bei %L3 Millionen Pixeln. Verkleinern Sie es.</translation>
    </message>
    <message>
        <source>The image is cut short.</source>
        <translation>Das Bild ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The input “%1” has its channels last already, or is an output too.</source>
        <translation>Der Eingang „%1“ hat die Kanäle schon zuletzt oder ist auch ein Ausgang.</translation>
    </message>
    <message>
        <source>The input “%1” has no fixed shape, and runs as %2. For another, give data or the dimensions&apos; sizes.</source>
        <translation>Der Eingang „%1“ hat keine feste Form und läuft als %2. Für eine andere geben Sie Daten oder die Größen der Dimensionen an.</translation>
    </message>
    <message>
        <source>The input “%1” is %2, and %3 needs every size to be fixed.</source>
        <translation>Der Eingang „%1“ ist %2, und %3 braucht durchweg feste Größen.</translation>
    </message>
    <message>
        <source>The input “%1” is %2, and not real numbers that pixels become.</source>
        <translation>Der Eingang „%1“ ist %2 und keine reellen Zahlen, zu denen Pixel werden.</translation>
    </message>
    <message>
        <source>The input “%1” is %2, so it cannot take images that are %3 wide and %4 high.</source>
        <translation>Der Eingang „%1“ ist %2 und kann daher keine Bilder nehmen, die %3 breit und %4 hoch sind.</translation>
    </message>
    <message>
        <source>The input “%1” is %2, which does not have the layout %3.</source>
        <translation>Der Eingang „%1“ ist %2, was nicht das Layout %3 hat.</translation>
    </message>
    <message>
        <source>The input “%1” is %2, which is no batch of images.</source>
        <translation>Der Eingang „%1“ ist %2, also kein Stapel von Bildern.</translation>
    </message>
    <message>
        <source>The input “%1” is %2, which is no image with 1 or 3 channels. Give the samples as .npy or .npz files instead.</source>
        <translation>Der Eingang „%1“ ist %2, also kein Bild mit 1 oder 3 Kanälen. Geben Sie die Beispiele stattdessen als .npy- oder .npz-Dateien an.</translation>
    </message>
    <message>
        <source>The input “%1” of this %2 does not come from a DequantizeLinear.</source>
        <translation>Der Eingang „%1“ dieses %2-Knotens kommt nicht aus einem DequantizeLinear.</translation>
    </message>
    <message>
        <source>The input “%1” takes %2 values at a time, so a frame and its context must add up to that.</source>
        <translation>Der Eingang „%1“ nimmt %2 Werte auf einmal, also müssen Frame und Kontext zusammen so viele ergeben.</translation>
    </message>
    <message>
        <source>The int8 tensor “%1” has %2 readers. On x86 the runtime turns int8 into uint8 only where there is one, and the nodes around a tensor that stays int8 do not fuse.</source>
        <translation>Der int8-Tensor „%1“ hat %2 Leser. Auf x86 macht die Runtime int8 nur bei einem einzigen Leser zu uint8, und die Knoten um einen Tensor, der int8 bleibt, verschmelzen nicht.</translation>
    </message>
    <message>
        <source>The kernel takes one zero point for all channels, so the weights are symmetric.</source>
        <translation>Der Kernel nimmt einen Nullpunkt für alle Kanäle, daher sind die Gewichte symmetrisch.</translation>
    </message>
    <message>
        <source>The kernel would misread the scales of its weight or its bias, so the runtime leaves it in float.</source>
        <translation>Der Kernel würde die Skalen seines Gewichts oder Bias falsch lesen, daher lässt die Runtime ihn in Float.</translation>
    </message>
    <message>
        <source>The kernels account for only %1 of the median. A GPU provider only queues them; on any other, the load on the device has changed.</source>
        <translation>Die Kernel machen nur %1 des Medians aus. Ein GPU-Provider reiht sie nur ein; bei jedem anderen hat sich die Last auf dem Gerät geändert.</translation>
    </message>
    <message>
        <source>The labels are not used, because no output holds one row of class scores.</source>
        <translation>Die Labels werden nicht verwendet, weil kein Ausgang eine Zeile mit Klassenwerten enthält.</translation>
    </message>
    <message>
        <source>The labels are not used, because they are not those of the task “%1”.</source>
        <translation>Die Labels werden nicht verwendet, weil sie nicht zur Aufgabe „%1“ gehören.</translation>
    </message>
    <message>
        <source>The labels are not used.</source>
        <translation>Die Labels werden nicht verwendet.</translation>
    </message>
    <message>
        <source>The labels have %L1.</source>
        <translation>Die Labels enthalten %L1.</translation>
    </message>
    <message>
        <source>The language of messages: en, de or zh_CN. The default is the system&apos;s.</source>
        <translation>Die Sprache der Meldungen: en, de oder zh_CN. Standard ist die des Systems.</translation>
    </message>
    <message>
        <source>The layout program cannot be started: %1</source>
        <translation>Das Layoutprogramm lässt sich nicht starten: %1</translation>
    </message>
    <message>
        <source>The layout program stopped unexpectedly. %1</source>
        <translation>Das Layoutprogramm hat unerwartet geendet. %1</translation>
    </message>
    <message>
        <source>The layout program&apos;s answer does not fit the graph.</source>
        <translation>Die Antwort des Layoutprogramms passt nicht zum Graphen.</translation>
    </message>
    <message>
        <source>The longest that one step may take.</source>
        <translation>Wie lange ein Schritt höchstens dauern darf.</translation>
    </message>
    <message>
        <source>The mask has the class %1, but the model has only the classes 0 to %2. A class map would say which is which.</source>
        <translation>Die Maske enthält die Klasse %1, aber das Modell hat nur die Klassen 0 bis %2. Eine Klassenzuordnung würde klären, welche welcher entspricht.</translation>
    </message>
    <message>
        <source>The mask is in colour. Its values must be the classes: save it in grey, or with a palette.</source>
        <translation>Die Maske ist farbig. Ihre Werte müssen die Klassen sein: Speichern Sie sie in Graustufen oder mit einer Palette.</translation>
    </message>
    <message>
        <source>The mask is turned by a quarter against its photograph.</source>
        <translation>Die Maske ist gegenüber ihrem Foto um 90° gedreht.</translation>
    </message>
    <message>
        <source>The mean must be a number.</source>
        <translation>Der Mittelwert muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>The metric command “%1” failed: %2</source>
        <translation>Der Metrikbefehl „%1“ ist gescheitert: %2</translation>
    </message>
    <message>
        <source>The metric gives no interval for them.</source>
        <translation>Die Metrik liefert für sie kein Intervall.</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>The model as it is, on %1</source>
        <translation>Das Modell, wie es ist, auf %1</translation>
    </message>
    <message>
        <source>The model did not run before, and runs now.</source>
        <translation>Das Modell lief vorher nicht und läuft jetzt.</translation>
    </message>
    <message>
        <source>The model does not have the inputs and outputs of the float model.</source>
        <translation>Das Modell hat nicht die Ein- und Ausgänge des Float-Modells.</translation>
    </message>
    <message numerus="yes">
        <source>The model finds %Ln object(s).</source>
        <translation>
            <numerusform>Das Modell findet %Ln Objekt.</numerusform>
            <numerusform>Das Modell findet %Ln Objekte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model finds next to nothing in these samples. Check the preprocessing (scale, mean, channel order).</source>
        <translation>Das Modell findet in diesen Beispielen so gut wie nichts. Prüfen Sie die Vorverarbeitung (Skalierung, Mittelwert, Kanalreihenfolge).</translation>
    </message>
    <message>
        <source>The model finds: %1</source>
        <translation>Das Modell findet: %1</translation>
    </message>
    <message>
        <source>The model has a perplexity of %1 on this text, which is little better than guessing. Check that the tokenizer is its own.</source>
        <translation>Das Modell hat auf diesem Text eine Perplexität von %1, kaum besser als Raten. Prüfen Sie, ob der Tokenizer sein eigener ist.</translation>
    </message>
    <message>
        <source>The model has changed since it was calibrated, so it must be calibrated again.</source>
        <translation>Das Modell hat sich seit der Kalibrierung geändert und muss daher neu kalibriert werden.</translation>
    </message>
    <message>
        <source>The model has no input “%1” for the output “%2” to feed.</source>
        <translation>Das Modell hat keinen Eingang „%1“, den der Ausgang „%2“ speisen könnte.</translation>
    </message>
    <message>
        <source>The model has no node “%1”, so its choices were left out.</source>
        <translation>Das Modell hat keinen Knoten „%1“, daher wurden dessen Einstellungen ausgelassen.</translation>
    </message>
    <message>
        <source>The model has no output “%1” to feed the input “%2” with.</source>
        <translation>Das Modell hat keinen Ausgang „%1“, der den Eingang „%2“ speisen könnte.</translation>
    </message>
    <message>
        <source>The model has no output “%1”. Its outputs are: %2.</source>
        <translation>Das Modell hat keinen Ausgang „%1“. Seine Ausgänge sind: %2.</translation>
    </message>
    <message>
        <source>The model has no tensor “%1”, so its choices were left out.</source>
        <translation>Das Modell hat keinen Tensor „%1“, daher wurden dessen Einstellungen ausgelassen.</translation>
    </message>
    <message>
        <source>The model has opset %1, and this release of %2 takes at most %3.</source>
        <translation>Das Modell hat Opset %1, und diese Version von %2 nimmt höchstens %3 an.</translation>
    </message>
    <message>
        <source>The model must be calibrated again. %1</source>
        <translation>Das Modell muss neu kalibriert werden. %1</translation>
    </message>
    <message>
        <source>The model says: %1 (%2)</source>
        <translation>Das Modell sagt: %1 (%2)</translation>
    </message>
    <message>
        <source>The model scores only %1 of 100 on the labels, which is next to nothing. Check the preprocessing (scale, mean, channel order) and that the labels count from 0.</source>
        <translation>Das Modell erreicht mit den Labels nur %1 von 100, also so gut wie nichts. Prüfen Sie die Vorverarbeitung (Skalierung, Mittelwert, Kanalreihenfolge) und ob die Labels ab 0 zählen.</translation>
    </message>
    <message>
        <source>The model to write.</source>
        <translation>Das zu schreibende Modell.</translation>
    </message>
    <message>
        <source>The model with its fixes, on %1</source>
        <translation>Das Modell mit seinen Korrekturen, auf %1</translation>
    </message>
    <message>
        <source>The model&apos;s classes, one on each line.</source>
        <translation>Die Klassen des Modells, eine je Zeile.</translation>
    </message>
    <message>
        <source>The most tokens of a sample. The default is 128.</source>
        <translation>Die Höchstzahl der Token eines Beispiels. Standard ist 128.</translation>
    </message>
    <message>
        <source>The name “%1” is empty or taken.</source>
        <translation>Der Name „%1“ ist leer oder vergeben.</translation>
    </message>
    <message>
        <source>The names are not used.</source>
        <translation>Die Namen werden nicht verwendet.</translation>
    </message>
    <message>
        <source>The new values of sound in each step.</source>
        <translation>Die neuen Tonwerte in jedem Schritt.</translation>
    </message>
    <message>
        <source>The nodes in question cannot be rewritten safely.</source>
        <translation>Die betreffenden Knoten lassen sich nicht sicher umschreiben.</translation>
    </message>
    <message>
        <source>The one that holds the class.</source>
        <translation>Die Spalte oder das Element mit der Klasse.</translation>
    </message>
    <message>
        <source>The opset is too old for these scales</source>
        <translation>Das Opset ist zu alt für diese Skalen</translation>
    </message>
    <message>
        <source>The opset keeps an operator from fusing</source>
        <translation>Das Opset hindert einen Operator am Verschmelzen</translation>
    </message>
    <message>
        <source>The option “%1” of %2 cannot be “%3”. Its values are: %4.</source>
        <translation>Die Option „%1“ von %2 kann nicht „%3“ sein. Ihre Werte sind: %4.</translation>
    </message>
    <message>
        <source>The output is not quantized</source>
        <translation>Der Ausgang ist nicht quantisiert</translation>
    </message>
    <message>
        <source>The output “%1” differs from the host&apos;s: the SQNR between the two is %2 dB.</source>
        <translation>Der Ausgang „%1“ weicht von dem des Hosts ab: Das SQNR zwischen beiden beträgt %2 dB.</translation>
    </message>
    <message>
        <source>The output “%1” differs in length between the models, so it has no SQNR.</source>
        <translation>Die Länge des Ausgangs „%1“ unterscheidet sich zwischen den Modellen, daher hat er kein SQNR.</translation>
    </message>
    <message>
        <source>The output “%1” does not hold a score for each class in both models.</source>
        <translation>Der Ausgang „%1“ enthält nicht in beiden Modellen einen Wert je Klasse.</translation>
    </message>
    <message>
        <source>The output “%1” does not hold a score for each token in both models.</source>
        <translation>Der Ausgang „%1“ enthält nicht in beiden Modellen einen Score je Token.</translation>
    </message>
    <message>
        <source>The output “%1” is %2 in the float model and %3 in the other, so its values cannot be compared.</source>
        <translation>Der Ausgang „%1“ ist im Float-Modell %2 und im anderen %3, daher lassen sich seine Werte nicht vergleichen.</translation>
    </message>
    <message>
        <source>The output “%1” is %2, so it cannot feed the input “%3”, which takes %4.</source>
        <translation>Der Ausgang „%1“ ist %2 und kann daher den Eingang „%3“ nicht speisen, der %4 annimmt.</translation>
    </message>
    <message>
        <source>The output “%1” is %2, which does not fit the head “%3”.</source>
        <translation>Der Ausgang „%1“ hat die Form %2, die nicht zum Kopf „%3“ passt.</translation>
    </message>
    <message>
        <source>The output “%1” is scored.</source>
        <translation>Bewertet wird der Ausgang „%1“.</translation>
    </message>
    <message>
        <source>The outputs are the same on made-up inputs.</source>
        <translation>Die Ausgänge sind bei erfundenen Eingaben gleich.</translation>
    </message>
    <message>
        <source>The outputs are the same on the samples.</source>
        <translation>Die Ausgänge sind bei den Beispielen gleich.</translation>
    </message>
    <message>
        <source>The outputs are those of the source.</source>
        <translation>Die Ausgaben gleichen denen des Quellmodells.</translation>
    </message>
    <message>
        <source>The outputs change by up to %1 on made-up inputs (SQNR %2 dB).</source>
        <translation>Die Ausgänge ändern sich bei erfundenen Eingaben um bis zu %1 (SQNR %2 dB).</translation>
    </message>
    <message>
        <source>The outputs change by up to %1 on the samples (SQNR %2 dB).</source>
        <translation>Die Ausgänge ändern sich bei den Beispielen um bis zu %1 (SQNR %2 dB).</translation>
    </message>
    <message>
        <source>The outputs do not have a row for each cell of the head “%1” at %2×%3 pixels.</source>
        <translation>Die Ausgänge haben bei %2×%3 Pixeln nicht für jede Zelle des Kopfes „%1“ eine Zeile.</translation>
    </message>
    <message>
        <source>The page to write.</source>
        <translation>Die zu schreibende Seite.</translation>
    </message>
    <message>
        <source>The picture could not be written: %1</source>
        <translation>Das Bild ließ sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>The picture is too large for PNG. Close some groups, or write SVG or PDF.</source>
        <translation>Das Bild ist zu groß für PNG. Schließen Sie einige Gruppen, oder schreiben Sie SVG oder PDF.</translation>
    </message>
    <message>
        <source>The picture of the sample “%1” cannot be written.</source>
        <translation>Das Bild des Beispiels „%1“ lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>The picture to write: a name that ends in .svg, .png or .pdf.</source>
        <translation>Das zu schreibende Bild: ein Name, der auf .svg, .png oder .pdf endet.</translation>
    </message>
    <message>
        <source>The picture would replace a file of the model.</source>
        <translation>Das Bild würde eine Datei des Modells ersetzen.</translation>
    </message>
    <message>
        <source>The plan could not be tried on the data to improve it: %1</source>
        <translation>Der Plan ließ sich nicht an den Daten erproben, um ihn zu verbessern: %1</translation>
    </message>
    <message numerus="yes">
        <source>The preprocessing does not suit the %n channel(s) of “%1”.</source>
        <translation>
            <numerusform>Die Vorverarbeitung passt nicht zu dem %n Kanal von „%1“.</numerusform>
            <numerusform>Die Vorverarbeitung passt nicht zu den %n Kanälen von „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>The preprocessing names the input “%1”, but the model&apos;s inputs are: %2.</source>
        <translation>Die Vorverarbeitung nennt den Eingang „%1“, aber die Eingänge des Modells sind: %2.</translation>
    </message>
    <message>
        <source>The project&apos;s metric command is not run until you give or confirm it yourself: %1</source>
        <translation>Der Metrikbefehl des Projekts wird erst ausgeführt, wenn Sie ihn selbst angeben oder bestätigen: %1</translation>
    </message>
    <message>
        <source>The provider makes one Gelu of it and its neighbours, but only in float.</source>
        <translation>Der Provider macht aus ihm und seinen Nachbarn ein Gelu, aber nur in Float.</translation>
    </message>
    <message>
        <source>The provider runs “%1” with channels last, so this Transpose falls away.</source>
        <translation>Der Provider führt „%1“ mit den Kanälen zuletzt aus, daher entfällt dieses Transpose.</translation>
    </message>
    <message>
        <source>The provider&apos;s plugin library, for --verify on an accelerator.</source>
        <translation>Die Plugin-Bibliothek des Providers, für --verify auf einem Beschleuniger.</translation>
    </message>
    <message>
        <source>The quantized kernel runs on the host</source>
        <translation>Der quantisierte Kernel läuft auf dem Host</translation>
    </message>
    <message>
        <source>The quantized model to write.</source>
        <translation>Das zu schreibende quantisierte Modell.</translation>
    </message>
    <message>
        <source>The range of “%1” (%2) passes a bound of “%3” by less than half a step. The runtime fuses the cluster but keeps the %4, and fails to load the model.</source>
        <translation>Der Bereich von „%1“ (%2) überschreitet eine Grenze von „%3“ um weniger als eine halbe Stufe. Die Runtime verschmilzt den Cluster, behält aber das %4 und kann das Modell nicht laden.</translation>
    </message>
    <message>
        <source>The range of “%1” does its work.</source>
        <translation>Der Bereich von „%1“ erledigt seine Arbeit.</translation>
    </message>
    <message>
        <source>The ranges have not settled: for %1 of %2 tensors, a single sample widens the range by half or more. Calibrate on more samples, or look for an odd one.</source>
        <translation>Die Bereiche haben sich nicht eingependelt: Bei %1 von %2 Tensoren weitet ein einziges Beispiel den Bereich um die Hälfte oder mehr. Kalibrieren Sie mit mehr Beispielen, oder suchen Sie nach einem auffälligen.</translation>
    </message>
    <message>
        <source>The regular expression “%1” is damaged, too slow or not supported.</source>
        <translation>Der reguläre Ausdruck „%1“ ist beschädigt, zu langsam oder wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The report is about one model, with nothing to compare it with.</source>
        <translation>Der Bericht betrifft ein einzelnes Modell, ohne etwas zum Vergleichen.</translation>
    </message>
    <message>
        <source>The result does not run on made-up inputs; real samples may help. %1</source>
        <translation>Das Ergebnis läuft mit erfundenen Eingaben nicht; echte Beispiele können helfen. %1</translation>
    </message>
    <message>
        <source>The result does not run. %1</source>
        <translation>Das Ergebnis läuft nicht. %1</translation>
    </message>
    <message>
        <source>The result has lost accuracy</source>
        <translation>Das Ergebnis hat an Genauigkeit verloren</translation>
    </message>
    <message>
        <source>The result is hardly smaller than its source</source>
        <translation>Das Ergebnis ist kaum kleiner als sein Quellmodell</translation>
    </message>
    <message>
        <source>The result is slower than its source</source>
        <translation>Das Ergebnis ist langsamer als sein Quellmodell</translation>
    </message>
    <message>
        <source>The result no longer does the source&apos;s job</source>
        <translation>Das Ergebnis erfüllt die Aufgabe des Quellmodells nicht mehr</translation>
    </message>
    <message>
        <source>The rewritten model does not run. %1</source>
        <translation>Das umgeschriebene Modell läuft nicht. %1</translation>
    </message>
    <message>
        <source>The rows to show of each table.</source>
        <translation>Wie viele Zeilen jeder Tabelle gezeigt werden.</translation>
    </message>
    <message>
        <source>The rules of %1 cover release %2 and later, not “%3”.</source>
        <translation>Die Regeln von %1 gelten ab Version %2, nicht für „%3“.</translation>
    </message>
    <message>
        <source>The rules of %1 end at release %2, so %3 may do otherwise. Verify with that release.</source>
        <translation>Die Regeln von %1 enden bei Version %2, daher kann sich %3 anders verhalten. Verifizieren Sie mit dieser Version.</translation>
    </message>
    <message>
        <source>The runner to deploy, for a device that the bundled ones do not fit.</source>
        <translation>Der zu verwendende Runner, für ein Gerät, zu dem die mitgelieferten nicht passen.</translation>
    </message>
    <message>
        <source>The runtime adds a QuantizeLinear with the output_dtype int8 beside it, turns that one&apos;s zero point into uint8, and fails to load the model.</source>
        <translation>Die Runtime fügt daneben ein QuantizeLinear mit dem output_dtype int8 ein, macht dessen Nullpunkt zu uint8 und kann das Modell nicht laden.</translation>
    </message>
    <message>
        <source>The runtime did not tell which nodes each partition holds. That takes a run from QuantScope with ONNX Runtime 1.24 or later.</source>
        <translation>Die Runtime hat nicht mitgeteilt, welche Knoten jede Partition enthält. Dazu braucht es einen Lauf aus QuantScope mit ONNX Runtime 1.24 oder neuer.</translation>
    </message>
    <message>
        <source>The runtime fuses a Gemm only where all zero points are written out.</source>
        <translation>Die Runtime verschmilzt ein Gemm nur, wenn alle Nullpunkte ausgeschrieben sind.</translation>
    </message>
    <message>
        <source>The runtime makes one Gemm of this MatMul and the Add behind it, and has no weight-only Gemm.</source>
        <translation>Die Runtime macht aus diesem MatMul und dem Add dahinter ein Gemm und hat kein Nur-Gewichte-Gemm.</translation>
    </message>
    <message>
        <source>The runtime makes one Gemm of this MatMul and the Add behind it, whose operand “%1” is %2; the quantized Gemm needs int32.</source>
        <translation>Die Runtime macht ein Gemm aus diesem MatMul und dem Add dahinter, dessen Operand „%1“ %2 ist; das quantisierte Gemm braucht int32.</translation>
    </message>
    <message>
        <source>The runtime merges the Transposes “%1” and “%2”.</source>
        <translation>Die Runtime legt die Transpose-Knoten „%1“ und „%2“ zusammen.</translation>
    </message>
    <message>
        <source>The runtime merges two Q/DQ pairs beside it into one whose scale has the shape [1], and the quantized %1 then refuses that scale.</source>
        <translation>Die Runtime legt zwei Q/DQ-Paare daneben zu einem zusammen, dessen Skala die Form [1] hat, und das quantisierte %1 lehnt diese Skala dann ab.</translation>
    </message>
    <message>
        <source>The runtime&apos;s threads; 0 leaves them to it.</source>
        <translation>Die Threads der Runtime; 0 überlässt sie ihr.</translation>
    </message>
    <message>
        <source>The same can be computed with: %1.</source>
        <translation>Dasselbe lässt sich berechnen mit: %1.</translation>
    </message>
    <message>
        <source>The sample “%1” would be counted twice: the shards overlap.</source>
        <translation>Das Beispiel „%1“ würde doppelt gezählt: Die Teile überlappen sich.</translation>
    </message>
    <message>
        <source>The samples on which the two models differ most. They are not typical of the others.</source>
        <translation>Die Beispiele, bei denen sich die beiden Modelle am stärksten unterscheiden. Sie sind nicht typisch für die übrigen.</translation>
    </message>
    <message>
        <source>The scale must be a number other than 0.</source>
        <translation>Die Skalierung muss eine Zahl ungleich 0 sein.</translation>
    </message>
    <message>
        <source>The scales and zero points around this %1 are not constants, so the runtime cannot tell that they are equal.</source>
        <translation>Die Skalen und Nullpunkte um diesen %1-Knoten sind keine Konstanten, daher kann die Runtime nicht erkennen, dass sie gleich sind.</translation>
    </message>
    <message>
        <source>The scales of “%1” run along axis %2, and the kernel needs them along the output channels, axis %3.</source>
        <translation>Die Skalen von „%1“ laufen entlang Achse %2, und der Kernel braucht sie entlang der Ausgangskanäle, Achse %3.</translation>
    </message>
    <message>
        <source>The score is that of the command “%1”.</source>
        <translation>Der Score stammt vom Befehl „%1“.</translation>
    </message>
    <message>
        <source>The session option session.qdqisint8allowed.</source>
        <translation>Die Sitzungsoption session.qdqisint8allowed.</translation>
    </message>
    <message>
        <source>The session option session.x64quantprecision.</source>
        <translation>Die Sitzungsoption session.x64quantprecision.</translation>
    </message>
    <message>
        <source>The shape %1 does not go with %L2 values.</source>
        <translation>Die Form %1 passt nicht zu %L2 Werten.</translation>
    </message>
    <message>
        <source>The shape %1 is negative or has more than 2^40 elements.</source>
        <translation>Die Form %1 ist negativ oder hat mehr als 2^40 Elemente.</translation>
    </message>
    <message>
        <source>The shape of “%1” is not known before the model runs, and %2 needs every size to be fixed.</source>
        <translation>Die Form von „%1“ ist vor dem Lauf des Modells nicht bekannt, und %2 braucht durchweg feste Größen.</translation>
    </message>
    <message>
        <source>The share of the values that the range must hold.</source>
        <translation>Der Anteil der Werte, den der Bereich enthalten muss.</translation>
    </message>
    <message>
        <source>The size of a dynamic dimension, when there is no --data. May be repeated.</source>
        <translation>Die Größe einer dynamischen Dimension, wenn --data fehlt. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The size of a layer&apos;s output depends on the values.</source>
        <translation>Die Größe der Ausgabe einer Schicht hängt von den Werten ab.</translation>
    </message>
    <message>
        <source>The sound cannot be read: %1</source>
        <translation>Der Ton lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>The sound makes more than %L1 samples.</source>
        <translation>Der Ton ergibt mehr als %L1 Beispiele.</translation>
    </message>
    <message>
        <source>The source does not run, so there is nothing to compare with.</source>
        <translation>Das Quellmodell läuft nicht, daher gibt es nichts zum Vergleichen.</translation>
    </message>
    <message>
        <source>The source itself scores next to nothing on these samples, so agreeing with it shows nothing.</source>
        <translation>Das Quellmodell selbst erreicht auf diesen Beispielen fast nichts, daher besagt die Übereinstimmung mit ihm nichts.</translation>
    </message>
    <message>
        <source>The sparse tensor “%1” is malformed or larger than %2.</source>
        <translation>Der dünn besetzte Tensor „%1“ ist fehlerhaft oder größer als %2.</translation>
    </message>
    <message>
        <source>The standard deviation must be a number other than 0.</source>
        <translation>Die Standardabweichung muss eine Zahl ungleich 0 sein.</translation>
    </message>
    <message>
        <source>The state “%1” has no type and rank to start from. Save its first value with each sample.</source>
        <translation>Der Zustand „%1“ hat keinen Typ und Rang, mit dem er beginnen könnte. Speichern Sie seinen ersten Wert mit jedem Beispiel.</translation>
    </message>
    <message>
        <source>The statistics are damaged or cut short. Calibrate again.</source>
        <translation>Die Statistik ist beschädigt oder abgeschnitten. Kalibrieren Sie neu.</translation>
    </message>
    <message>
        <source>The statistics file to write.</source>
        <translation>Die zu schreibende Statistikdatei.</translation>
    </message>
    <message>
        <source>The target %1 has no option “%2”. Its options are: %3.</source>
        <translation>Das Ziel %1 hat keine Option „%2“. Seine Optionen sind: %3.</translation>
    </message>
    <message>
        <source>The target %1 has no options.</source>
        <translation>Das Ziel %1 hat keine Optionen.</translation>
    </message>
    <message>
        <source>The target has no such option or value.</source>
        <translation>Das Ziel hat keine solche Option oder keinen solchen Wert.</translation>
    </message>
    <message>
        <source>The target is not this computer, so tuning for latency needs a device to measure on.</source>
        <translation>Das Ziel ist nicht dieser Rechner, daher braucht das Abstimmen auf Latenz ein Gerät zum Messen.</translation>
    </message>
    <message>
        <source>The target is not this computer: profile the file on the device.</source>
        <translation>Das Ziel ist nicht dieser Rechner: Erstellen Sie ein Zeitprofil der Datei auf dem Gerät.</translation>
    </message>
    <message>
        <source>The target is release %1, and %2 was asked. Name your own runtime to verify all verdicts.</source>
        <translation>Das Ziel ist Version %1, befragt wurde %2. Nennen Sie Ihre eigene Runtime, um alle Urteile zu verifizieren.</translation>
    </message>
    <message>
        <source>The target refuses the model, or fails at run time, because of this node.</source>
        <translation>Wegen dieses Knotens lehnt das Ziel das Modell ab oder scheitert zur Laufzeit.</translation>
    </message>
    <message>
        <source>The target takes no short last block, so these weights have the next smaller block size that divides them.</source>
        <translation>Das Ziel nimmt keinen kürzeren letzten Block, daher haben diese Gewichte die nächstkleinere Blockgröße, die sie teilt.</translation>
    </message>
    <message numerus="yes">
        <source>The tensor “%1” has %n NaN or infinite value(s) in the sample “%2”. Ranges come from the finite values.</source>
        <translation>
            <numerusform>Der Tensor „%1“ hat im Beispiel „%2“ %n Wert, der NaN oder unendlich ist. Die Bereiche stammen aus den endlichen Werten.</numerusform>
            <numerusform>Der Tensor „%1“ hat im Beispiel „%2“ %n Werte, die NaN oder unendlich sind. Die Bereiche stammen aus den endlichen Werten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tensor “%1” is NaN throughout, in “%2” and every other sample, so it has no range.</source>
        <translation>Der Tensor „%1“ ist durchweg NaN, in „%2“ und jedem anderen Beispiel, und hat daher keinen Bereich.</translation>
    </message>
    <message>
        <source>The text has no tokens.</source>
        <translation>Der Text hat keine Token.</translation>
    </message>
    <message>
        <source>The time limit ended the search; this is the best that it had found.</source>
        <translation>Das Zeitlimit hat die Suche beendet; dies ist das Beste, was sie bis dahin gefunden hat.</translation>
    </message>
    <message>
        <source>The times are unsteady: the middle half of the runs spans %1 of the median. Is the device busy or hot?</source>
        <translation>Die Zeiten schwanken: Die mittlere Hälfte der Läufe umfasst %1 des Medians. Ist das Gerät beschäftigt oder heiß?</translation>
    </message>
    <message>
        <source>The tokenizer makes the text many times longer.</source>
        <translation>Der Tokenizer macht den Text um ein Vielfaches länger.</translation>
    </message>
    <message>
        <source>The toolkit lists no layer of its own for it.</source>
        <translation>Das Toolkit führt für ihn keine eigene Schicht auf.</translation>
    </message>
    <message>
        <source>The toolkit runs it as %1.</source>
        <translation>Das Toolkit führt ihn aus als %1.</translation>
    </message>
    <message>
        <source>The toolkit takes its scales for the layers around it.</source>
        <translation>Das Toolkit übernimmt seine Skalen für die Schichten ringsum.</translation>
    </message>
    <message>
        <source>The two did not take turns, so the device may have changed in between.</source>
        <translation>Die beiden liefen nicht abwechselnd, das Gerät kann sich also zwischendurch verändert haben.</translation>
    </message>
    <message>
        <source>The two graphs are the same.</source>
        <translation>Die beiden Graphen sind gleich.</translation>
    </message>
    <message>
        <source>The two models&apos; masks in the output “%1” differ in size.</source>
        <translation>Die Masken der beiden Modelle im Ausgang „%1“ sind verschieden groß.</translation>
    </message>
    <message>
        <source>The two models&apos; outputs never have the same length.</source>
        <translation>Die Ausgaben der beiden Modelle haben nie dieselbe Länge.</translation>
    </message>
    <message>
        <source>The type in which the node&apos;s weights are stored.</source>
        <translation>Der Typ, in dem die Gewichte des Knotens gespeichert werden.</translation>
    </message>
    <message>
        <source>The type of activations has no effect: they are uint8 in the dynamic format, and float in the weight-only one.</source>
        <translation>Der Typ der Aktivierungen wirkt nicht: Sie sind im dynamischen Format uint8 und im Nur-Gewichte-Format Float.</translation>
    </message>
    <message>
        <source>The type of the data on an edge.</source>
        <translation>Der Typ der Daten auf einer Kante.</translation>
    </message>
    <message>
        <source>The type of the values that flow in and out of the node.</source>
        <translation>Der Typ der Werte, die in den Knoten hinein- und aus ihm herausfließen.</translation>
    </message>
    <message>
        <source>The type or the rank of “%1” is not known, so it cannot be an output.</source>
        <translation>Typ oder Rang von „%1“ ist unbekannt, daher kann es kein Ausgang sein.</translation>
    </message>
    <message>
        <source>The values of these nodes would overflow float16, or nearly, so they stay in float32.</source>
        <translation>Die Werte dieser Knoten würden float16 ganz oder beinahe überlaufen lassen, daher bleiben sie in float32.</translation>
    </message>
    <message>
        <source>The values of “%1” %2</source>
        <translation>Die Werte von „%1“ %2</translation>
    </message>
    <message>
        <source>The values reach only %1, but share their scale with “%2”, which reaches %3, as the inputs of a Concat do. Give them 16 bits, or keep them in float.</source>
        <translation>Die Werte erreichen nur %1, teilen ihre Skala aber mit „%2“, das %3 erreicht, wie es die Eingänge eines Concat tun. Geben Sie ihnen 16 Bit, oder lassen Sie sie in Float.</translation>
    </message>
    <message>
        <source>The values run from %1 to %2, but the range ends at %3 and %4. Widen it, or calibrate on data like this.</source>
        <translation>Die Werte reichen von %1 bis %2, aber der Bereich endet bei %3 und %4. Weiten Sie ihn, oder kalibrieren Sie mit solchen Daten.</translation>
    </message>
    <message>
        <source>The vocabulary has no token for “%1”, and none for unknown text.</source>
        <translation>Das Vokabular hat kein Token für „%1“ und keines für unbekannten Text.</translation>
    </message>
    <message>
        <source>The weight is expanded to float as the model loads.</source>
        <translation>Das Gewicht wird beim Laden des Modells in Float umgewandelt.</translation>
    </message>
    <message>
        <source>The weight or the bias of “%1” does not fit its input.</source>
        <translation>Das Gewicht oder der Bias von „%1“ passt nicht zu seinem Eingang.</translation>
    </message>
    <message>
        <source>The weight-only kernel is not chosen when a QuantizeLinear, Relu or Clip is the next node.</source>
        <translation>Der Nur-Gewichte-Kernel wird nicht gewählt, wenn ein QuantizeLinear, Relu oder Clip der nächste Knoten ist.</translation>
    </message>
    <message>
        <source>The weight-only kernel takes no Gemm that scales or transposes, or whose bias is no vector.</source>
        <translation>Der Gewichtskernel nimmt kein Gemm an, das skaliert oder transponiert oder dessen Bias kein Vektor ist.</translation>
    </message>
    <message>
        <source>The weight-only kernel takes no blocks of %1.</source>
        <translation>Der Gewichtskernel nimmt keine Blöcke von %1 an.</translation>
    </message>
    <message>
        <source>The weight-only kernels of %1 need blocks of one of these sizes: %2.</source>
        <translation>Die Nur-Gewichte-Kernel von %1 brauchen Blöcke einer dieser Größen: %2.</translation>
    </message>
    <message>
        <source>The weight-only kernels of %1 take %2, not %3.</source>
        <translation>Die Nur-Gewichte-Kernel von %1 nehmen %2, nicht %3.</translation>
    </message>
    <message>
        <source>The widest channel spans %1, but half of the channels span %2 or less, and all share one scale. Use equalization or SmoothQuant, or 16 bits.</source>
        <translation>Der breiteste Kanal umfasst %1, die Hälfte der Kanäle aber höchstens %2, und alle teilen sich eine Skala. Nehmen Sie den Ausgleich, SmoothQuant oder 16 Bit.</translation>
    </message>
    <message>
        <source>The width and height of an image must be from 1 to %1.</source>
        <translation>Breite und Höhe eines Bildes müssen zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>The zero points of its weight run from %1 to %2, and QLinearConv fails unless they are all equal.</source>
        <translation>Die Nullpunkte seines Gewichts reichen von %1 bis %2, und QLinearConv scheitert, wenn sie nicht alle gleich sind.</translation>
    </message>
    <message numerus="yes">
        <source>There are more shards than the %n sample(s).</source>
        <translation>
            <numerusform>Es gibt mehr Teile als %n Beispiel.</numerusform>
            <numerusform>Es gibt mehr Teile als die %n Beispiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no samples to run the result on.</source>
        <translation>Es gibt keine Beispiele, mit denen sich das Ergebnis ausführen ließe.</translation>
    </message>
    <message>
        <source>There are no samples.</source>
        <translation>Es gibt keine Beispiele.</translation>
    </message>
    <message>
        <source>There is no array for the input “%1”. The arrays are: %2.</source>
        <translation>Es gibt kein Array für den Eingang „%1“. Die Arrays sind: %2.</translation>
    </message>
    <message>
        <source>There is no column “%1”, only: %2.</source>
        <translation>Es gibt keine Spalte „%1“, nur: %2.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>There is no edit “%1”.</source>
        <translation>Es gibt keine Änderung „%1“.</translation>
    </message>
    <message>
        <source>There is no node named “%1”.</source>
        <translation>Es gibt keinen Knoten namens „%1“.</translation>
    </message>
    <message>
        <source>There is no sound in it.</source>
        <translation>Es ist kein Ton darin.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no tensor for the input “%1”.</source>
        <translation>Für den Eingang „%1“ gibt es keinen Tensor.</translation>
    </message>
    <message>
        <source>There is no text in it.</source>
        <translation>Es ist kein Text darin.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, raise the limit if there is one, or use smaller samples.</source>
        <translation>Der Arbeitsspeicher reicht nicht. Schließen Sie andere Programme, erhöhen Sie das Limit, falls es eines gibt, oder verwenden Sie kleinere Beispiele.</translation>
    </message>
    <message>
        <source>There is nothing for it to change.</source>
        <translation>Es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>These Convs have too few channels for the integer kernels, and are faster in float.</source>
        <translation>Diese Conv-Knoten haben zu wenige Kanäle für die Ganzzahl-Kernel und sind in Float schneller.</translation>
    </message>
    <message>
        <source>These latencies include the cost of the profiler.</source>
        <translation>Diese Latenzen enthalten die Kosten des Profilers.</translation>
    </message>
    <message>
        <source>These nodes get plainer weights, since %1 would not run them as planned. %2</source>
        <translation>Diese Knoten erhalten einfachere Gewichte, da %1 sie nicht wie geplant ausführen würde. %2</translation>
    </message>
    <message>
        <source>These nodes handle a mask, sizes, indices or positions, which must be exact, so they stay in float.</source>
        <translation>Diese Knoten verarbeiten eine Maske, Größen, Indizes oder Positionen, die exakt sein müssen, daher bleiben sie in Float.</translation>
    </message>
    <message>
        <source>These nodes run in float, because they have no Q and DQ nodes around them.</source>
        <translation>Diese Knoten laufen in Float, weil sie keine Q- und DQ-Knoten um sich haben.</translation>
    </message>
    <message>
        <source>These nodes spell out a normalization, whose squares fit no integer range, so they stay in float.</source>
        <translation>Diese Knoten bilden zusammen eine Normalisierung, deren Quadrate in keinen Ganzzahlbereich passen, daher bleiben sie in Float.</translation>
    </message>
    <message>
        <source>These nodes stay in float, since %1 would not run them as planned. %2</source>
        <translation>Diese Knoten bleiben in Float, da %1 sie nicht wie geplant ausführen würde. %2</translation>
    </message>
    <message>
        <source>These nodes touch integer operators that the file already has, and are left as they are.</source>
        <translation>Diese Knoten grenzen an Ganzzahl-Operatoren, die die Datei schon hat, und bleiben unverändert.</translation>
    </message>
    <message>
        <source>These nodes, with %1% of the MACs, have %4 activations, because rounding theirs to 8 bits caused much of the error: on calibration samples the output&apos;s SQNR rose from %2 to %3 dB.</source>
        <translation>Diese Knoten, mit %1 % der MACs, haben %4-Aktivierungen, weil deren Rundung auf 8 Bit einen großen Teil des Fehlers verursachte: Auf Kalibrierbeispielen stieg das SQNR des Ausgangs von %2 auf %3 dB.</translation>
    </message>
    <message>
        <source>These nodes, with %1% of the MACs, stay in float, because rounding their activations caused much of the error: on calibration samples the output&apos;s SQNR rose from %2 to %3 dB.</source>
        <translation>Diese Knoten, mit %1 % der MACs, bleiben in Float, weil die Rundung ihrer Aktivierungen einen großen Teil des Fehlers verursachte: Auf Kalibrierbeispielen stieg das SQNR des Ausgangs von %2 auf %3 dB.</translation>
    </message>
    <message>
        <source>These statistics were made by a newer version of QuantScope.</source>
        <translation>Diese Statistik stammt von einer neueren Version von QuantScope.</translation>
    </message>
    <message>
        <source>These statistics were made for another model.</source>
        <translation>Diese Statistik wurde für ein anderes Modell erstellt.</translation>
    </message>
    <message>
        <source>These weights are rounded to nearest: their correlations would not fit in memory.</source>
        <translation>Diese Gewichte werden zum nächsten Wert gerundet: Ihre Korrelationen würden nicht in den Speicher passen.</translation>
    </message>
    <message>
        <source>These weights have 8 bits: they are the smallest, and fit within %1. With data, they would be chosen by their error.</source>
        <translation>Diese Gewichte haben 8 Bit: Sie sind die kleinsten und passen in %1. Mit Daten würden sie nach ihrem Fehler gewählt.</translation>
    </message>
    <message>
        <source>These weights have 8 bits: they cause the most error for their size, and fit within %1.</source>
        <translation>Diese Gewichte haben 8 Bit: Sie verursachen für ihre Größe den meisten Fehler und passen in %1.</translation>
    </message>
    <message>
        <source>These were measured earlier, perhaps with another recipe.</source>
        <translation>Diese wurden früher gemessen, womöglich mit einem anderen Rezept.</translation>
    </message>
    <message numerus="yes">
        <source>They part after %n token(s)</source>
        <translation>
            <numerusform>Sie weichen nach %n Token voneinander ab</numerusform>
            <numerusform>Sie weichen nach %n Token voneinander ab</numerusform>
        </translation>
    </message>
    <message>
        <source>They prove only that the drop is at most %1 points.</source>
        <translation>Sie belegen nur, dass der Rückgang höchstens %1 Punkte beträgt.</translation>
    </message>
    <message>
        <source>They would fit axis %1.</source>
        <translation>Sie würden zu Achse %1 passen.</translation>
    </message>
    <message>
        <source>This %1 becomes the layer %2, which %3 runs on the host.</source>
        <translation>Dieser %1-Knoten wird zur Schicht %2, die %3 auf dem Host ausführt.</translation>
    </message>
    <message>
        <source>This %1 needs opset %2 for its type or its scales, and the model has opset %3.</source>
        <translation>Dieser %1-Knoten braucht für seinen Typ oder seine Skalen Opset %2, und das Modell hat Opset %3.</translation>
    </message>
    <message>
        <source>This %1 only moves values, but its input has %2 and its output %3.</source>
        <translation>Dieser %1-Knoten bewegt nur Werte, aber sein Eingang hat %2 und sein Ausgang %3.</translation>
    </message>
    <message>
        <source>This CPU&apos;s uint8 × int8 kernel saturates its 16-bit sums. Without that, the layer has %1 dB instead of %2 dB. Use reduced-range (7-bit) weights.</source>
        <translation>Der uint8 × int8-Kernel dieser CPU sättigt seine 16-Bit-Summen. Ohne das hätte die Schicht %1 dB statt %2 dB. Nehmen Sie Gewichte mit verringertem Bereich (7 Bit).</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>This decoder needs its encoder to hear sound, and there is no encoder_model.onnx beside it. Name the file.</source>
        <translation>Dieser Decoder braucht seinen Encoder, um Ton zu hören, und daneben liegt keine encoder_model.onnx. Nennen Sie die Datei.</translation>
    </message>
    <message>
        <source>This is not a NumPy .npz archive, or it is cut short.</source>
        <translation>Dies ist kein NumPy-.npz-Archiv, oder es ist abgeschnitten.</translation>
    </message>
    <message>
        <source>This is not a NumPy array.</source>
        <translation>Dies ist kein NumPy-Array.</translation>
    </message>
    <message>
        <source>This is not a statistics file. They are made by “quantscope-cli calibrate”.</source>
        <translation>Dies ist keine Statistikdatei. Solche erzeugt „quantscope-cli calibrate“.</translation>
    </message>
    <message>
        <source>This member needs format version 2.</source>
        <translation>Dieser Eintrag braucht die Formatversion 2.</translation>
    </message>
    <message>
        <source>This mix misses the goal</source>
        <translation>Diese Mischung verfehlt die Vorgabe</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Diese Seite</translation>
    </message>
    <message>
        <source>This target takes its weights in float, and shrinks them when it builds its engine.</source>
        <translation>Dieses Ziel nimmt seine Gewichte in Float und verkleinert sie, wenn es seine Engine baut.</translation>
    </message>
    <message>
        <source>Three numbers are needed, one for each channel.</source>
        <translation>Nötig sind drei Zahlen, eine je Kanal.</translation>
    </message>
    <message>
        <source>Tidy the attributes</source>
        <translation>Attribute bereinigen</translation>
    </message>
    <message>
        <source>Time on the model&apos;s nodes</source>
        <translation>Zeit auf den Knoten des Modells</translation>
    </message>
    <message>
        <source>Timed inferences; 0 takes as many as fit in about three seconds.</source>
        <translation>Gemessene Inferenzen; 0 nimmt so viele, wie in etwa drei Sekunden passen.</translation>
    </message>
    <message>
        <source>Timed runs</source>
        <translation>Gemessene Läufe</translation>
    </message>
    <message>
        <source>Timing the kernels of “%1”</source>
        <translation>Die Kernel von „%1“ werden gemessen</translation>
    </message>
    <message>
        <source>Timing the prompt of “%1”</source>
        <translation>Prompt von „%1“ wird gemessen</translation>
    </message>
    <message>
        <source>Timing the result</source>
        <translation>Die Laufzeit des Ergebnisses wird gemessen</translation>
    </message>
    <message>
        <source>To host</source>
        <translation>Zum Host</translation>
    </message>
    <message>
        <source>To target</source>
        <translation>Zum Ziel</translation>
    </message>
    <message>
        <source>To the accelerator</source>
        <translation>Zum Beschleuniger</translation>
    </message>
    <message>
        <source>To the host</source>
        <translation>Zum Host</translation>
    </message>
    <message>
        <source>Top-1</source>
        <translation>Top-1</translation>
    </message>
    <message>
        <source>Top-5</source>
        <translation>Top-5</translation>
    </message>
    <message>
        <source>Total (dB)</source>
        <translation>Gesamt (dB)</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Transfers</translation>
    </message>
    <message>
        <source>Trying narrower ranges</source>
        <translation>Engere Bereiche werden erprobt</translation>
    </message>
    <message>
        <source>Trying other preprocessing</source>
        <translation>Andere Vorverarbeitung wird erprobt</translation>
    </message>
    <message>
        <source>Trying the plan on the data</source>
        <translation>Der Plan wird an den Daten erprobt</translation>
    </message>
    <message>
        <source>Tune it for latency: that puts back in float what is faster there.</source>
        <translation>Stimmen Sie es auf Latenz ab: Das setzt auf Float zurück, was dort schneller ist.</translation>
    </message>
    <message>
        <source>Tune it: that finds the layers to blame and gives them a wider type.</source>
        <translation>Stimmen Sie es ab: Das findet die Schichten mit dem größten Fehleranteil und gibt ihnen einen breiteren Typ.</translation>
    </message>
    <message>
        <source>Tuning needs a goal.</source>
        <translation>Das Abstimmen braucht eine Vorgabe.</translation>
    </message>
    <message>
        <source>Turn On Weight Rounding</source>
        <translation>Kompensiertes Runden einschalten</translation>
    </message>
    <message>
        <source>Turn it on to learn what the file is worth.</source>
        <translation>Schalten Sie sie ein, um zu erfahren, was die Datei taugt.</translation>
    </message>
    <message>
        <source>Turn recovery off.</source>
        <translation>Rückgewinnung ausschalten.</translation>
    </message>
    <message>
        <source>Turn recovery on: equalization, bias-correction, smoothquant, weight-rounding, float-edges, integer-chains, range-search, mixed-precision or all.</source>
        <translation>Rückgewinnung einschalten: equalization, bias-correction, smoothquant, weight-rounding, float-edges, integer-chains, range-search, mixed-precision oder all.</translation>
    </message>
    <message>
        <source>Two Q/DQ pairs in a row are merged into one as the model loads.</source>
        <translation>Zwei Q/DQ-Paare hintereinander werden beim Laden des Modells zu einem zusammengelegt.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Type conversions</source>
        <translation>Typumwandlungen</translation>
    </message>
    <message>
        <source>Uneven channels</source>
        <translation>Ungleiche Kanäle</translation>
    </message>
    <message>
        <source>Unfused region</source>
        <translation>Unverschmolzene Region</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Unpacked, the sample is larger than %1.</source>
        <translation>Entpackt ist das Beispiel größer als %1.</translation>
    </message>
    <message>
        <source>Unsafe</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Unsupported blocks</source>
        <translation>Nicht unterstützte Blöcke</translation>
    </message>
    <message>
        <source>Unsupported operator</source>
        <translation>Nicht unterstützter Operator</translation>
    </message>
    <message>
        <source>Unsupported type</source>
        <translation>Nicht unterstützter Typ</translation>
    </message>
    <message>
        <source>Unsupported weight type</source>
        <translation>Nicht unterstützter Gewichtstyp</translation>
    </message>
    <message>
        <source>Unsupported weight zero points</source>
        <translation>Nicht unterstützte Nullpunkte der Gewichte</translation>
    </message>
    <message>
        <source>Untimed inferences after the first.</source>
        <translation>Ungemessene Inferenzen nach der ersten.</translation>
    </message>
    <message>
        <source>Usage: quantscope-cli %1 %2 [OPTIONS]</source>
        <translation>Aufruf: quantscope-cli %1 %2 [OPTIONEN]</translation>
    </message>
    <message>
        <source>Usage: quantscope-cli COMMAND [OPTIONS]

%1
“quantscope-cli COMMAND --help” lists a command&apos;s options.
</source>
        <translation>Aufruf: quantscope-cli BEFEHL [OPTIONEN]

%1
„quantscope-cli BEFEHL --help“ listet die Optionen eines Befehls auf.
</translation>
    </message>
    <message>
        <source>Use 7-Bit Weights</source>
        <translation>7-Bit-Gewichte verwenden</translation>
    </message>
    <message>
        <source>Use 7-bit or uint8 weights.</source>
        <translation>Nehmen Sie 7-Bit- oder uint8-Gewichte.</translation>
    </message>
    <message>
        <source>Use 8-Bit Weights</source>
        <translation>8-Bit-Gewichte verwenden</translation>
    </message>
    <message>
        <source>Use at most this many samples, spread evenly over the data.</source>
        <translation>Höchstens so viele Beispiele verwenden, gleichmäßig über die Daten verteilt.</translation>
    </message>
    <message>
        <source>Use one type around the operator, and change types with a DQ → Q pair beside it.</source>
        <translation>Verwenden Sie einen Typ um den Operator, und wechseln Sie den Typ daneben mit einem Paar DQ → Q.</translation>
    </message>
    <message>
        <source>Use positive scales, with which the largest code is the largest value.</source>
        <translation>Verwenden Sie positive Skalen, bei denen der größte Code der größte Wert ist.</translation>
    </message>
    <message>
        <source>Use the QDQ format.</source>
        <translation>Verwenden Sie das QDQ-Format.</translation>
    </message>
    <message>
        <source>Use the QOperator format.</source>
        <translation>Verwenden Sie das QOperator-Format.</translation>
    </message>
    <message>
        <source>Use the Whole Range</source>
        <translation>Ganzen Bereich verwenden</translation>
    </message>
    <message>
        <source>Use this ssh configuration in place of your own.</source>
        <translation>Diese ssh-Konfiguration statt Ihrer eigenen verwenden.</translation>
    </message>
    <message>
        <source>Use uint8 activations, or set session.qdqisint8allowed to 1.</source>
        <translation>Nehmen Sie uint8-Aktivierungen, oder setzen Sie session.qdqisint8allowed auf 1.</translation>
    </message>
    <message>
        <source>Use uint8 activations.</source>
        <translation>Nehmen Sie uint8-Aktivierungen.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Values beyond ±65504 do not fit float16, so these nodes stay in float32.</source>
        <translation>Werte jenseits von ±65504 passen nicht in float16, daher bleiben diese Knoten in float32.</translation>
    </message>
    <message>
        <source>Values of type %1 cannot be converted.</source>
        <translation>Werte vom Typ %1 lassen sich nicht umwandeln.</translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation>Urteil: %1</translation>
    </message>
    <message>
        <source>VeriSilicon NPUs, through the TIM-VX backend of OpenCV&apos;s classic DNN engine. It wants QOperator files.</source>
        <translation>VeriSilicon-NPUs, über das TIM-VX-Backend der klassischen DNN-Engine von OpenCV. Es verlangt QOperator-Dateien.</translation>
    </message>
    <message>
        <source>Verify with your own installation of the toolkit, or import the log of a verbose build.</source>
        <translation>Verifizieren Sie mit Ihrer eigenen Installation des Toolkits, oder importieren Sie das Protokoll eines ausführlichen Builds.</translation>
    </message>
    <message>
        <source>Verifying for %1 needs the plugin library of %2. Name it as your runtime, or set QUANTSCOPE_PROVIDER_LIBRARY to its path.</source>
        <translation>Das Verifizieren für %1 braucht die Plugin-Bibliothek von %2. Nennen Sie sie als Ihre Runtime, oder setzen Sie QUANTSCOPE_PROVIDER_LIBRARY auf ihren Pfad.</translation>
    </message>
    <message>
        <source>Warming up “%1”</source>
        <translation>„%1“ wird aufgewärmt</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>Weight grid</source>
        <translation>Gewichtsraster</translation>
    </message>
    <message>
        <source>Weight range</source>
        <translation>Gewichtsbereich</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Weights are rounded to nearest: compensated rounding needs the data itself.</source>
        <translation>Die Gewichte werden zum nächsten Wert gerundet: Kompensiertes Runden braucht die Daten selbst.</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>Nur Gewichte</translation>
    </message>
    <message>
        <source>Weights: %1</source>
        <translation>Gewichte: %1</translation>
    </message>
    <message>
        <source>What colour means: status (the default), operator, precision, macs or size.</source>
        <translation>Was die Farbe bedeutet: status (Standard), operator, precision, macs oder size.</translation>
    </message>
    <message>
        <source>What is not quantized stays in float32: only data can show what fits float16.</source>
        <translation>Was nicht quantisiert wird, bleibt in float32: Nur Daten können zeigen, was in float16 passt.</translation>
    </message>
    <message>
        <source>What the model takes: waveform, standardized, frames or log-mel. The default is a guess.</source>
        <translation>Was das Modell annimmt: waveform, standardized, frames oder log-mel. Standard ist eine Vermutung.</translation>
    </message>
    <message>
        <source>What the nodes got</source>
        <translation>Was die Knoten bekommen haben</translation>
    </message>
    <message>
        <source>What the quantizer decided</source>
        <translation>Was der Quantisierer entschieden hat</translation>
    </message>
    <message>
        <source>What this computer&apos;s fused kernels compute moves by up to %1 (SQNR %2 dB), since they were wrong before.</source>
        <translation>Was die verschmolzenen Kernel dieses Rechners berechnen, ändert sich um bis zu %1 (SQNR %2 dB), da sie vorher falsch rechneten.</translation>
    </message>
    <message>
        <source>What to make small: macs (those in wide types; the default), size or latency.</source>
        <translation>Was klein werden soll: macs (die in breiten Typen; Standard), size oder latency.</translation>
    </message>
    <message>
        <source>When you start QuantScope again, it offers to restore unsaved work.</source>
        <translation>Beim nächsten Start bietet QuantScope an, ungespeicherte Arbeit wiederherzustellen.</translation>
    </message>
    <message>
        <source>Where the model will run: %1, or a target file. The default is %2.</source>
        <translation>Wo das Modell laufen wird: %1, oder eine Zieldatei. Standard ist %2.</translation>
    </message>
    <message>
        <source>Whether a node runs on the NPU, and in which type, depends on the chip and on its sizes. Only rknn-toolkit2 knows.</source>
        <translation>Ob ein Knoten auf der NPU läuft und in welchem Typ, hängt vom Chip und von seinen Größen ab. Nur rknn-toolkit2 weiß es.</translation>
    </message>
    <message>
        <source>Which of that table&apos;s columns, if it has several.</source>
        <translation>Welche Spalte dieser Tabelle, falls sie mehrere hat.</translation>
    </message>
    <message>
        <source>Wide MACs</source>
        <translation>Breite MACs</translation>
    </message>
    <message>
        <source>Wide MACs (%)</source>
        <translation>Breite MACs (%)</translation>
    </message>
    <message>
        <source>Widen to %1</source>
        <translation>Auf %1 verbreitern</translation>
    </message>
    <message>
        <source>Widened</source>
        <translation>Verbreitert</translation>
    </message>
    <message>
        <source>With QuantScope %1 on the same kind of CPU, the file has this SHA-256:</source>
        <translation>Mit QuantScope %1 auf derselben Art von CPU hat die Datei diesen SHA-256:</translation>
    </message>
    <message>
        <source>With ceil_mode its last windows can hang over the edge. With count_include_pad the integer kernel divides them by the whole kernel&apos;s size, so they come out too small.</source>
        <translation>Mit ceil_mode können seine letzten Fenster über den Rand ragen. Mit count_include_pad teilt der Ganzzahl-Kernel sie durch die volle Fenstergröße, sodass sie zu klein ausfallen.</translation>
    </message>
    <message>
        <source>With float16 activations the weights are float16 too.</source>
        <translation>Mit float16-Aktivierungen sind auch die Gewichte float16.</translation>
    </message>
    <message>
        <source>With its tensors tapped, the runtime computes the model differently: %1 dB instead of %2 dB. The figures for the outputs are unaffected, but those for the layers are approximate.</source>
        <translation>Mit abgegriffenen Tensoren berechnet die Runtime das Modell anders: %1 dB statt %2 dB. Die Zahlen für die Ausgänge bleiben davon unberührt, die für die Schichten sind aber nur Näherungen.</translation>
    </message>
    <message>
        <source>With the preset “%1” it finds objects.</source>
        <translation>Mit der Vorlage „%1“ findet es Objekte.</translation>
    </message>
    <message numerus="yes">
        <source>With the preset “%1” it scores %2 on %n of the samples.</source>
        <translation>
            <numerusform>Mit der Vorlage „%1“ erreicht es auf %n der Beispiele einen Score von %2.</numerusform>
            <numerusform>Mit der Vorlage „%1“ erreicht es auf %n der Beispiele einen Score von %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>With these types the file has %1, which is more than the %2 allowed.</source>
        <translation>Mit diesen Typen hat die Datei %1, mehr als die erlaubten %2.</translation>
    </message>
    <message>
        <source>With “%1” it is one Convert, from %2 with %3 to %4 with %5.</source>
        <translation>Zusammen mit „%1“ ist er ein Convert, von %2 (%3) zu %4 (%5).</translation>
    </message>
    <message>
        <source>Without --data or --stats the model is not quantized, and is reported as it is.</source>
        <translation>Ohne --data oder --stats wird das Modell nicht quantisiert, und der Bericht zeigt es, wie es ist.</translation>
    </message>
    <message>
        <source>Without --eval-data, whether every fourth sample judges instead of calibrating: auto (from 32 samples on; the default), always or never.</source>
        <translation>Ob ohne --eval-data jedes vierte Beispiel der Bewertung statt der Kalibrierung dient: auto (ab 32 Beispielen; Standard), always oder never.</translation>
    </message>
    <message>
        <source>Without VNNI, products of 8-bit numbers can saturate, so weights get 7 bits.</source>
        <translation>Ohne VNNI können Produkte von 8-Bit-Zahlen sättigen, daher erhalten Gewichte 7 Bit.</translation>
    </message>
    <message>
        <source>Worst samples</source>
        <translation>Schlechteste Beispiele</translation>
    </message>
    <message>
        <source>Worst status: %1</source>
        <translation>Schlechtester Status: %1</translation>
    </message>
    <message>
        <source>Write float16</source>
        <translation>float16 schreiben</translation>
    </message>
    <message>
        <source>Write one HTML page with the graph, findings, size, accuracy and latency.</source>
        <translation>Eine HTML-Seite mit Graph, Befunden, Größe, Genauigkeit und Latenz schreiben.</translation>
    </message>
    <message>
        <source>Write one of: list, add NAME ADDRESS, remove NAME, test DEVICE, clean DEVICE.</source>
        <translation>Schreiben Sie eines von: list, add NAME ADDRESS, remove NAME, test DEVICE, clean DEVICE.</translation>
    </message>
    <message>
        <source>Write the model with an opset from 13 to 21.</source>
        <translation>Schreiben Sie das Modell mit einem Opset von 13 bis 21.</translation>
    </message>
    <message>
        <source>Write the time of every node.</source>
        <translation>Die Zeit jedes Knotens schreiben.</translation>
    </message>
    <message>
        <source>Write the timeline as a trace that Perfetto opens.</source>
        <translation>Die Zeitleiste als Trace schreiben, den Perfetto öffnet.</translation>
    </message>
    <message>
        <source>Write the zero points out</source>
        <translation>Nullpunkte ausschreiben</translation>
    </message>
    <message>
        <source>Write the zero points out, which changes no value.</source>
        <translation>Schreiben Sie die Nullpunkte aus, was keinen Wert ändert.</translation>
    </message>
    <message>
        <source>Write what a model is fed for each sample, as a .npz file for each step.</source>
        <translation>Schreiben, was ein Modell je Beispiel erhält, als eine .npz-Datei je Schritt.</translation>
    </message>
    <message>
        <source>Writes operators that have no integer kernel, such as HardSwish, in terms of ones that do.</source>
        <translation>Drückt Operatoren ohne Ganzzahl-Kernel, etwa HardSwish, durch solche aus, die einen haben.</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>Modell wird geschrieben</translation>
    </message>
    <message>
        <source>Writing the samples</source>
        <translation>Beispiele werden geschrieben</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1 (%2 × %3): %n node(s)</source>
        <translation>
            <numerusform>%1 geschrieben (%2 × %3): %n Knoten</numerusform>
            <numerusform>%1 geschrieben (%2 × %3): %n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1 (%2) with %n node(s), checked and run.</source>
        <translation>
            <numerusform>%1 (%2) mit %n Knoten geschrieben, geprüft und ausgeführt.</numerusform>
            <numerusform>%1 (%2) mit %n Knoten geschrieben, geprüft und ausgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote %1, and %2, the float model that they belong to.</source>
        <translation>%1 geschrieben, und %2, das Float-Modell, zu dem sie gehören.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Wrote %1. On %2, the share of MACs in integers goes from %3 to %4.</source>
        <translation>%1 geschrieben. Auf %2 geht der Anteil ganzzahliger MACs von %3 auf %4.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1: %2 tensors, from %n sample(s).</source>
        <translation>
            <numerusform>%1 geschrieben: %2 Tensoren, aus %n Beispiel.</numerusform>
            <numerusform>%1 geschrieben: %2 Tensoren, aus %n Beispielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n sample(s) to %1.</source>
        <translation>
            <numerusform>%n Beispiel nach %1 geschrieben.</numerusform>
            <numerusform>%n Beispiele nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>YOLO (letterbox, 0 to 1)</source>
        <translation>YOLO (Letterbox, 0 bis 1)</translation>
    </message>
    <message>
        <source>YOLOX (top left, BGR, 0 to 255)</source>
        <translation>YOLOX (oben links, BGR, 0 bis 255)</translation>
    </message>
    <message>
        <source>Your figures</source>
        <translation>Ihre Zahlen</translation>
    </message>
    <message>
        <source>Your metric</source>
        <translation>Ihre Metrik</translation>
    </message>
    <message>
        <source>Your own installation of the target&apos;s runtime: its library, or a Python environment that has it. An ONNX Runtime sets the target&apos;s version.</source>
        <translation>Ihre eigene Installation der Runtime des Ziels: ihre Bibliothek oder eine Python-Umgebung damit. Eine ONNX Runtime legt die Version des Ziels fest.</translation>
    </message>
    <message>
        <source>Your own metric. The command gets a folder with a .npz file of outputs for each sample, and prints a number, of which more is better.</source>
        <translation>Ihre eigene Metrik. Der Befehl erhält einen Ordner mit einer .npz-Datei der Ausgaben je Beispiel und gibt eine Zahl aus, bei der mehr besser ist.</translation>
    </message>
    <message>
        <source>a class is expected, and then a box&apos;s centre and size, or the corners of a polygon.</source>
        <translation>erwartet wird eine Klasse, dann Mitte und Größe einer Box oder die Ecken eines Polygons.</translation>
    </message>
    <message>
        <source>a count cannot be negative.</source>
        <translation>eine Anzahl kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>a list in square brackets is expected.</source>
        <translation>erwartet wird eine Liste in eckigen Klammern.</translation>
    </message>
    <message>
        <source>a number from 0 to 1 is expected.</source>
        <translation>erwartet wird eine Zahl von 0 bis 1.</translation>
    </message>
    <message>
        <source>a number from 1 to %1 is expected.</source>
        <translation>erwartet wird eine Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>a number is expected.</source>
        <translation>erwartet wird eine Zahl.</translation>
    </message>
    <message>
        <source>a path is expected.</source>
        <translation>erwartet wird ein Pfad.</translation>
    </message>
    <message>
        <source>a point that is unproven must have a “metric”, and the goal a “max_drop”.</source>
        <translation>ein nicht nachgewiesener Punkt braucht „metric“, und die Vorgabe braucht „max_drop“.</translation>
    </message>
    <message>
        <source>a range is [min, max], with min below max.</source>
        <translation>ein Bereich ist [min, max], mit min unter max.</translation>
    </message>
    <message>
        <source>a report&apos;s name must end in .html.</source>
        <translation>der Name eines Berichts muss auf .html enden.</translation>
    </message>
    <message>
        <source>a result has %1; the limit is %2.</source>
        <translation>ein Ergebnis hat %1; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>a step on the device ended early, with exit code %1. %2</source>
        <translation>ein Schritt auf dem Gerät endete vorzeitig mit dem Exit-Code %1. %2</translation>
    </message>
    <message>
        <source>a weight zero point of %1</source>
        <translation>ein Nullpunkt des Gewichts von %1</translation>
    </message>
    <message>
        <source>a whole number from 0 is expected.</source>
        <translation>erwartet wird eine ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>a whole number is expected.</source>
        <translation>erwartet wird eine ganze Zahl.</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>noch etwa %1 s</translation>
    </message>
    <message>
        <source>an object in curly brackets is expected.</source>
        <translation>erwartet wird ein Objekt in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>and %L1 unused</source>
        <translation>und %L1 ungenutzte</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>another image has the same id.</source>
        <translation>ein anderes Bild hat dieselbe ID.</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>bei %1: %2</translation>
    </message>
    <message>
        <source>at least 1 is expected.</source>
        <translation>erwartet wird mindestens 1.</translation>
    </message>
    <message>
        <source>at least one field is expected.</source>
        <translation>erwartet wird mindestens ein Feld.</translation>
    </message>
    <message>
        <source>auto (the default) opens as many groups as read well; or open, or closed.</source>
        <translation>auto (Standard) öffnet so viele Gruppen, wie gut lesbar sind; sonst open oder closed.</translation>
    </message>
    <message>
        <source>axis %1 is not the last</source>
        <translation>Achse %1 ist nicht die letzte</translation>
    </message>
    <message>
        <source>axis %1 is resized</source>
        <translation>Achse %1 wird skaliert</translation>
    </message>
    <message>
        <source>by up to %1, among values up to %2</source>
        <translation>um bis zu %1, bei Werten bis %2</translation>
    </message>
    <message>
        <source>constant values differ</source>
        <translation>konstante Werte unterscheiden sich</translation>
    </message>
    <message>
        <source>cpu, qnn, tensorrt, cuda, openvino, xnnpack, nnapi, vsinpu or webgpu. By default the target&apos;s.</source>
        <translation>cpu, qnn, tensorrt, cuda, openvino, xnnpack, nnapi, vsinpu oder webgpu. Standardmäßig der des Ziels.</translation>
    </message>
    <message>
        <source>cubic resizing leaves the input&apos;s range</source>
        <translation>kubisches Skalieren verlässt den Bereich des Eingangs</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>each of “sample_names” must have one of “distances”.</source>
        <translation>zu jedem Eintrag in „sample_names“ muss einer in „distances“ gehören.</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that you translate to, as in HTML&apos;s lang attribute.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>encodings need calibration first.</source>
        <translation>Encodings brauchen zuerst eine Kalibrierung.</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>followed by</source>
        <translation>gefolgt von</translation>
    </message>
    <message>
        <source>four numbers are expected: kernel, start, length and depth.</source>
        <translation>erwartet werden vier Zahlen: Kernel, Beginn, Dauer und Tiefe.</translation>
    </message>
    <message>
        <source>four numbers are expected: left, top, width and height.</source>
        <translation>erwartet werden vier Zahlen: links, oben, Breite und Höhe.</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>identisch</translation>
    </message>
    <message>
        <source>input %1 comes from a DequantizeLinear</source>
        <translation>Eingang %1 kommt von einem DequantizeLinear</translation>
    </message>
    <message>
        <source>input %1 is a constant</source>
        <translation>Eingang %1 ist eine Konstante</translation>
    </message>
    <message>
        <source>input %1 is given</source>
        <translation>Eingang %1 ist angegeben</translation>
    </message>
    <message>
        <source>input %1 is not a constant</source>
        <translation>Eingang %1 ist keine Konstante</translation>
    </message>
    <message>
        <source>input “%1” has no tensor type and rank, so real data is needed.</source>
        <translation>der Eingang „%1“ hat keinen Tensortyp und Rang, daher sind echte Daten nötig.</translation>
    </message>
    <message>
        <source>input “%1” of shape %2 is too large to make up.</source>
        <translation>der Eingang „%1“ der Form %2 ist zu groß, um ihn zu erfinden.</translation>
    </message>
    <message>
        <source>integer kernels have no alpha and beta</source>
        <translation>Ganzzahl-Kernel haben kein alpha und beta</translation>
    </message>
    <message>
        <source>integer kernels have no dilation</source>
        <translation>Ganzzahl-Kernel haben keine Dilatation</translation>
    </message>
    <message>
        <source>it also gives indices</source>
        <translation>es liefert auch Indizes</translation>
    </message>
    <message>
        <source>it cannot be negative.</source>
        <translation>der Wert darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>it cannot be read: %1.</source>
        <translation>nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>it cannot be started as Python: %1</source>
        <translation>es lässt sich nicht als Python starten: %1</translation>
    </message>
    <message>
        <source>it cannot be written: %1.</source>
        <translation>nicht schreibbar: %1.</translation>
    </message>
    <message>
        <source>it cannot be written: its folder does not exist.</source>
        <translation>nicht schreibbar: Den Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>it cannot go with --no-latency.</source>
        <translation>geht nicht zusammen mit --no-latency.</translation>
    </message>
    <message>
        <source>it cannot go with --no-output-check.</source>
        <translation>geht nicht zusammen mit --no-output-check.</translation>
    </message>
    <message>
        <source>it cannot go with “--of result”.</source>
        <translation>geht nicht zusammen mit „--of result“.</translation>
    </message>
    <message>
        <source>it differs by up to %1 (SQNR %2 dB)</source>
        <translation>er weicht um bis zu %1 ab (SQNR %2 dB)</translation>
    </message>
    <message>
        <source>it does not run under ONNX Runtime. Choose a provider with --provider.</source>
        <translation>es läuft nicht unter ONNX Runtime. Wählen Sie mit --provider einen Provider.</translation>
    </message>
    <message>
        <source>it exists already. Name a new or an empty folder.</source>
        <translation>er existiert bereits. Nennen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>it gave no answer. %1</source>
        <translation>es hat nicht geantwortet. %1</translation>
    </message>
    <message>
        <source>it goes only with “--objective latency”.</source>
        <translation>geht nur zusammen mit „--objective latency“.</translation>
    </message>
    <message>
        <source>it has %1, and an ONNX file cannot hold more than 2 GB. Larger models keep their weights in an external data file.</source>
        <translation>die Datei hat %1, und eine ONNX-Datei fasst höchstens 2 GB. Größere Modelle halten ihre Gewichte in einer externen Datendatei.</translation>
    </message>
    <message>
        <source>it has %1; the limit for such a file is %2.</source>
        <translation>die Datei hat %1; die Grenze für eine solche ist %2.</translation>
    </message>
    <message>
        <source>it has format version %1, and this QuantScope reads up to version %2.</source>
        <translation>die Datei hat Formatversion %1, und dieses QuantScope liest bis Version %2.</translation>
    </message>
    <message>
        <source>it has no constant weight</source>
        <translation>es hat kein konstantes Gewicht</translation>
    </message>
    <message>
        <source>it has no dynamic dimension “%1”, only: %2.</source>
        <translation>es hat keine dynamische Dimension „%1“, nur: %2.</translation>
    </message>
    <message>
        <source>it has no dynamic dimension, so none named “%1”.</source>
        <translation>es hat keine dynamische Dimension, also auch keine namens „%1“.</translation>
    </message>
    <message>
        <source>it has the shape %1 in place of %2</source>
        <translation>er hat die Form %1 statt %2</translation>
    </message>
    <message>
        <source>it holds no kernel times. Run the model with ONNX Runtime&apos;s profiling on, and end the profiling afterwards.</source>
        <translation>die Datei enthält keine Kernelzeiten. Führen Sie das Modell mit eingeschaltetem Profiling von ONNX Runtime aus, und beenden Sie das Profiling danach.</translation>
    </message>
    <message>
        <source>it holds other text</source>
        <translation>er enthält anderen Text</translation>
    </message>
    <message>
        <source>it lists no layer of this model. Build this very file with RKNN(verbose=True), and save all that it prints.</source>
        <translation>es führt keine Schicht dieses Modells auf. Bauen Sie genau diese Datei mit RKNN(verbose=True), und speichern Sie die ganze Ausgabe.</translation>
    </message>
    <message>
        <source>it needs --data.</source>
        <translation>braucht --data.</translation>
    </message>
    <message>
        <source>it needs --split.</source>
        <translation>dafür ist --split nötig.</translation>
    </message>
    <message>
        <source>it needs the preprocessing to fold in: --preset, or --scale, --mean and --std.</source>
        <translation>dafür ist die einzurechnende Vorverarbeitung nötig: --preset, oder --scale, --mean und --std.</translation>
    </message>
    <message>
        <source>it runs nothing, so it can only be compared with --against.</source>
        <translation>führt nichts aus und lässt sich daher nur mit --against vergleichen.</translation>
    </message>
    <message>
        <source>it takes other outputs, or takes them in another order</source>
        <translation>liest andere Ausgaben oder liest sie in anderer Reihenfolge</translation>
    </message>
    <message>
        <source>it was changed, or could no longer be read, while it was in use.</source>
        <translation>die Datei wurde während der Verwendung geändert oder war nicht mehr lesbar.</translation>
    </message>
    <message>
        <source>it was truncated, or could no longer be read, while it was in use.</source>
        <translation>die Datei wurde während der Verwendung gekürzt oder ließ sich nicht mehr lesen.</translation>
    </message>
    <message>
        <source>its ONNX Runtime %1 has no %2 provider, only %3. Choose a runtime that has it, or the provider&apos;s plugin library.</source>
        <translation>sein ONNX Runtime %1 hat keinen Provider %2, nur %3. Wählen Sie eine Runtime, die ihn hat, oder die Plugin-Bibliothek des Providers.</translation>
    </message>
    <message>
        <source>its ONNX Runtime %1 is too old. Profiling needs 1.11, XNNPACK 1.12, OpenVINO 1.17, and a plugin 1.23.</source>
        <translation>sein ONNX Runtime %1 ist zu alt. Das Messen braucht 1.11, XNNPACK 1.12, OpenVINO 1.17 und ein Plugin 1.23.</translation>
    </message>
    <message>
        <source>its adb daemon is too old to pass binary data through a shell, which came with Android 7. Connect through ssh instead. %1</source>
        <translation>sein adb-Daemon ist zu alt, um Binärdaten durch eine Shell zu leiten, was mit Android 7 kam. Verbinden Sie sich stattdessen über ssh. %1</translation>
    </message>
    <message>
        <source>its bias is not a constant vector</source>
        <translation>sein Bias ist kein konstanter Vektor</translation>
    </message>
    <message>
        <source>its bounds are not constant</source>
        <translation>seine Grenzen sind nicht konstant</translation>
    </message>
    <message>
        <source>its extrapolation value is a float</source>
        <translation>sein Extrapolationswert ist ein Float</translation>
    </message>
    <message>
        <source>its functions cannot be inlined: %1</source>
        <translation>seine Funktionen lassen sich nicht einbetten: %1</translation>
    </message>
    <message>
        <source>its integer form lacks an option that it uses</source>
        <translation>seiner Ganzzahlform fehlt eine Option, die es verwendet</translation>
    </message>
    <message>
        <source>its outputs give no score on these samples, so only a goal for the SQNR can be set.</source>
        <translation>seine Ausgaben ergeben auf diesen Beispielen keinen Score, daher ist nur eine Vorgabe für das SQNR möglich.</translation>
    </message>
    <message>
        <source>its padding value is not constant</source>
        <translation>sein Füllwert ist nicht konstant</translation>
    </message>
    <message>
        <source>its scale is not constant, or it has several outputs</source>
        <translation>seine Skala ist nicht konstant, oder es hat mehrere Ausgänge</translation>
    </message>
    <message>
        <source>its second input is %1</source>
        <translation>sein zweiter Eingang ist %1</translation>
    </message>
    <message>
        <source>its shell gave no answer. The account must be able to run commands with sh.</source>
        <translation>seine Shell hat nicht geantwortet. Das Konto muss Befehle mit sh ausführen können.</translation>
    </message>
    <message>
        <source>its weight is not float32</source>
        <translation>sein Gewicht ist nicht float32</translation>
    </message>
    <message>
        <source>its weights are not constant</source>
        <translation>seine Gewichte sind nicht konstant</translation>
    </message>
    <message>
        <source>its weights do not have the shape that it needs</source>
        <translation>seine Gewichte haben nicht die nötige Form</translation>
    </message>
    <message>
        <source>light (the default) or dark.</source>
        <translation>light (Standard) oder dark.</translation>
    </message>
    <message>
        <source>line %1 is not a tensor&apos;s name and its scale.</source>
        <translation>Zeile %1 besteht nicht aus dem Namen eines Tensors und seiner Skala.</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON, at “%2”.</source>
        <translation>Zeile %1 ist kein gültiges JSON, bei „%2“.</translation>
    </message>
    <message>
        <source>line %1: the comma in “%2” could be a decimal mark or set off thousands. Save the numbers with a point and no grouping.</source>
        <translation>Zeile %1: Das Komma in „%2“ könnte ein Dezimalzeichen sein oder Tausender trennen. Speichern Sie die Zahlen mit Punkt und ohne Gruppierung.</translation>
    </message>
    <message>
        <source>local, ssh://[USER@]HOST[:PORT], adb://[SERIAL], or a saved device.</source>
        <translation>local, ssh://[USER@]HOST[:PORT], adb://[SERIAL] oder ein gespeichertes Gerät.</translation>
    </message>
    <message>
        <source>mAP</source>
        <translation>mAP</translation>
    </message>
    <message>
        <source>mAP at IoU 0.5</source>
        <translation>mAP bei IoU 0,5</translation>
    </message>
    <message>
        <source>mIoU</source>
        <translation>mIoU</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>name one of the table&apos;s columns of numbers: %1.</source>
        <translation>nennen Sie eine der Zahlenspalten der Tabelle: %1.</translation>
    </message>
    <message>
        <source>nchw or nhwc, where the input&apos;s shape does not tell.</source>
        <translation>nchw oder nhwc, wo die Form des Eingangs es nicht verrät.</translation>
    </message>
    <message numerus="yes">
        <source>no answer came within the timeout of %n second(s), so the run was stopped.</source>
        <translation>
            <numerusform>innerhalb der Frist von %n Sekunde kam keine Antwort, daher wurde der Lauf abgebrochen.</numerusform>
            <numerusform>innerhalb der Frist von %n Sekunden kam keine Antwort, daher wurde der Lauf abgebrochen.</numerusform>
        </translation>
    </message>
    <message>
        <source>no column names a node or a tensor of the model.</source>
        <translation>keine Spalte nennt einen Knoten oder Tensor des Modells.</translation>
    </message>
    <message>
        <source>no font is installed to draw with. On Debian, install fontconfig-config.</source>
        <translation>Es ist keine Schrift zum Zeichnen installiert. Installieren Sie unter Debian fontconfig-config.</translation>
    </message>
    <message>
        <source>no single constant scale</source>
        <translation>keine einzelne konstante Skala</translation>
    </message>
    <message>
        <source>no split would help this model on %1.</source>
        <translation>keine Teilung würde diesem Modell auf %1 helfen.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>none of its kernels belongs to a node of this model.</source>
        <translation>keiner seiner Kernel gehört zu einem Knoten dieses Modells.</translation>
    </message>
    <message>
        <source>none of its tensors is in %1.</source>
        <translation>keiner der Tensoren kommt in %1 vor.</translation>
    </message>
    <message>
        <source>not a tensor</source>
        <translation>kein Tensor</translation>
    </message>
    <message>
        <source>nothing in %1 matches “%2”. “inspect --nodes” lists the names.</source>
        <translation>nichts in %1 passt zu „%2“. „inspect --nodes“ listet die Namen auf.</translation>
    </message>
    <message>
        <source>nothing was written. %1</source>
        <translation>nichts wurde geschrieben. %1</translation>
    </message>
    <message>
        <source>one number is expected; ranges per channel cannot be imported.</source>
        <translation>erwartet wird eine Zahl; Bereiche je Kanal lassen sich nicht importieren.</translation>
    </message>
    <message>
        <source>one weight scale</source>
        <translation>eine einzige Skala des Gewichts</translation>
    </message>
    <message>
        <source>only the logs of Rockchip&apos;s toolkit can be read, and the target is %1.</source>
        <translation>nur die Protokolle des Toolkits von Rockchip lassen sich lesen, und das Ziel ist %1.</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>opset %1</source>
        <translation>Opset %1</translation>
    </message>
    <message>
        <source>opset %1 cannot be lowered to %2. %3</source>
        <translation>Opset %1 lässt sich nicht auf %2 senken. %3</translation>
    </message>
    <message>
        <source>qdq, qoperator, dynamic or weight-only.</source>
        <translation>qdq, qoperator, dynamic oder weight-only.</translation>
    </message>
    <message>
        <source>quantizing activations needs --data or --stats. “--format dynamic” and “--format weight-only” need neither.</source>
        <translation>das Quantisieren von Aktivierungen braucht --data oder --stats. „--format dynamic“ und „--format weight-only“ brauchen beides nicht.</translation>
    </message>
    <message>
        <source>quantizing activations needs calibration data. The dynamic and weight-only formats need none.</source>
        <translation>das Quantisieren von Aktivierungen braucht Kalibrierdaten. Das dynamische und das Nur-Gewichte-Format brauchen keine.</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>liest</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>Skalar</translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation>Skala %1</translation>
    </message>
    <message>
        <source>scale %1 and no explicit zero point</source>
        <translation>Skala %1 und keinen ausdrücklichen Nullpunkt</translation>
    </message>
    <message>
        <source>scale %1 and zero point %2</source>
        <translation>Skala %1 und Nullpunkt %2</translation>
    </message>
    <message>
        <source>scales or zero points differ</source>
        <translation>Skalen oder Nullpunkte unterscheiden sich</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>ssh does not trust the host&apos;s key. Connect once in a terminal and check it. %1</source>
        <translation>ssh vertraut dem Schlüssel des Hosts nicht. Verbinden Sie sich einmal in einem Terminal, und prüfen Sie ihn. %1</translation>
    </message>
    <message>
        <source>text in double quotes is expected.</source>
        <translation>erwartet wird Text in doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>the ONNX model is truncated or damaged, or its subgraphs are nested more than 30 levels deep.</source>
        <translation>das ONNX-Modell ist abgeschnitten oder beschädigt, oder seine Teilgraphen sind mehr als 30 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>the ONNX model names no operator set; it may be truncated.</source>
        <translation>das ONNX-Modell nennt kein Opset; womöglich ist es abgeschnitten.</translation>
    </message>
    <message>
        <source>the attribute %1 is left out</source>
        <translation>das Attribut %1 fehlt</translation>
    </message>
    <message>
        <source>the device cannot be reached. %1</source>
        <translation>das Gerät ist nicht erreichbar. %1</translation>
    </message>
    <message>
        <source>the disk is full. Make room, or put another folder in the address. %1</source>
        <translation>der Datenträger ist voll. Schaffen Sie Platz, oder nennen Sie in der Adresse einen anderen Ordner. %1</translation>
    </message>
    <message>
        <source>the domain is “%1”</source>
        <translation>die Domäne ist „%1“</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>die Datei ist leer.</translation>
    </message>
    <message>
        <source>the file is too short: it has %1 bytes, and %2 are needed from byte %3 on.</source>
        <translation>die Datei ist zu kurz: Sie hat %1 Bytes, und ab Byte %3 werden %2 gebraucht.</translation>
    </message>
    <message>
        <source>the float model of the encodings would replace this file, which is not from an earlier export. Move it away, or choose another name for the encodings.</source>
        <translation>das Float-Modell der Encodings würde diese Datei ersetzen, die nicht aus einem früheren Export stammt. Verschieben Sie sie, oder wählen Sie einen anderen Namen für die Encodings.</translation>
    </message>
    <message>
        <source>the function&apos;s body differs</source>
        <translation>der Rumpf der Funktion unterscheidet sich</translation>
    </message>
    <message>
        <source>the least and the greatest value are expected.</source>
        <translation>der kleinste und der größte Wert werden erwartet.</translation>
    </message>
    <message>
        <source>the link to the device was lost. %1</source>
        <translation>die Verbindung zum Gerät ist abgerissen. %1</translation>
    </message>
    <message>
        <source>the login was refused. Passwords are not used: put your key on the device with ssh-copy-id, and add a key with a passphrase to ssh-agent. %1</source>
        <translation>die Anmeldung wurde verweigert. Passwörter werden nicht verwendet: Bringen Sie Ihren Schlüssel mit ssh-copy-id auf das Gerät, und fügen Sie einen Schlüssel mit Passphrase dem ssh-agent hinzu. %1</translation>
    </message>
    <message>
        <source>the model cannot be converted from opset %1 to %2: %3</source>
        <translation>das Modell lässt sich nicht von Opset %1 nach %2 umwandeln: %3</translation>
    </message>
    <message>
        <source>the model does not load: %1</source>
        <translation>das Modell lädt nicht: %1</translation>
    </message>
    <message>
        <source>the model does not run: %1</source>
        <translation>das Modell läuft nicht: %1</translation>
    </message>
    <message>
        <source>the number of a class is expected as the key.</source>
        <translation>als Schlüssel wird die Nummer einer Klasse erwartet.</translation>
    </message>
    <message>
        <source>the operator has no QDQ form</source>
        <translation>der Operator hat keine QDQ-Form</translation>
    </message>
    <message>
        <source>the operator has no QOperator form</source>
        <translation>der Operator hat keine QOperator-Form</translation>
    </message>
    <message>
        <source>the operator has no dynamic form</source>
        <translation>der Operator hat keine dynamische Form</translation>
    </message>
    <message>
        <source>the path “%1” is not UTF-8, which that of a runtime or plugin must be.</source>
        <translation>der Pfad „%1“ ist kein UTF-8, was der einer Runtime oder eines Plugins sein muss.</translation>
    </message>
    <message>
        <source>the percentile must be above 50 and at most 100.</source>
        <translation>das Perzentil muss über 50 und höchstens 100 sein.</translation>
    </message>
    <message>
        <source>the profile could not be written to %1, most likely because the disk is full.</source>
        <translation>das Profil ließ sich nicht nach %1 schreiben, höchstwahrscheinlich weil der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>the provider did not start: %1</source>
        <translation>der Provider ist nicht gestartet: %1</translation>
    </message>
    <message>
        <source>the provider does not take the option “%1”.</source>
        <translation>der Provider nimmt die Option „%1“ nicht.</translation>
    </message>
    <message>
        <source>the provider&apos;s plugin could not be loaded: %1</source>
        <translation>das Plugin des Providers ließ sich nicht laden: %1</translation>
    </message>
    <message>
        <source>the runner crashed (%1). %2</source>
        <translation>der Runner ist abgestürzt (%1). %2</translation>
    </message>
    <message>
        <source>the runner does not belong to this release of QuantScope. Build it again.</source>
        <translation>der Runner gehört nicht zu dieser Version von QuantScope. Bauen Sie ihn neu.</translation>
    </message>
    <message>
        <source>the runner was killed, most likely for lack of memory. %1</source>
        <translation>der Runner wurde beendet, höchstwahrscheinlich aus Speichermangel. %1</translation>
    </message>
    <message>
        <source>the sample “%1” is no longer among the data. Compare again.</source>
        <translation>das Beispiel „%1“ ist nicht mehr in den Daten. Vergleichen Sie erneut.</translation>
    </message>
    <message>
        <source>the second part reads “%1” by that name.</source>
        <translation>der zweite Teil liest „%1“ unter diesem Namen.</translation>
    </message>
    <message>
        <source>the value is damaged, out of range or not supported.</source>
        <translation>der Wert ist beschädigt, außerhalb des Bereichs oder wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>the width and the height cannot be negative.</source>
        <translation>Breite und Höhe können nicht negativ sein.</translation>
    </message>
    <message>
        <source>the zero points of input and output differ by %1</source>
        <translation>die Nullpunkte von Eingang und Ausgang unterscheiden sich um %1</translation>
    </message>
    <message>
        <source>there are no samples to calibrate it with.</source>
        <translation>es gibt keine Beispiele zum Kalibrieren.</translation>
    </message>
    <message>
        <source>there are no samples to judge it on.</source>
        <translation>es gibt keine Beispiele zum Bewerten.</translation>
    </message>
    <message>
        <source>there is no column of numbers beside the names.</source>
        <translation>neben den Namen steht keine Spalte mit Zahlen.</translation>
    </message>
    <message>
        <source>there is no libonnxruntime.so in it. Name that library, or a Python environment in which onnxruntime is installed.</source>
        <translation>darin ist keine libonnxruntime.so. Nennen Sie diese Bibliothek oder eine Python-Umgebung, in der onnxruntime installiert ist.</translation>
    </message>
    <message>
        <source>there is no provider&apos;s library in it. Name that file itself.</source>
        <translation>darin ist keine Bibliothek des Providers. Nennen Sie die Datei selbst.</translation>
    </message>
    <message>
        <source>there is no rule for quantizing this operator</source>
        <translation>es gibt keine Regel, um diesen Operator zu quantisieren</translation>
    </message>
    <message>
        <source>there is no runner for %1 at %2. Build one from app/runner, as the manual&apos;s page on devices shows, and put it there or name it in the device&apos;s settings.</source>
        <translation>es gibt keinen Runner für %1 unter %2. Bauen Sie einen aus app/runner, wie es die Handbuchseite über Geräte zeigt, und legen Sie ihn dorthin oder nennen Sie ihn in den Einstellungen des Geräts.</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>these dimensions need a size: %1.</source>
        <translation>diese Dimensionen brauchen eine Größe: %1.</translation>
    </message>
    <message>
        <source>this Python cannot import the runtime. Install it with “pip install %1”, or name an environment that has it as your runtime. %2</source>
        <translation>dieses Python kann die Runtime nicht importieren. Installieren Sie sie mit „pip install %1“, oder nennen Sie eine Umgebung damit als Ihre Runtime. %2</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the model. Fetch the model with “git lfs pull”.</source>
        <translation>dies ist ein Git-LFS-Zeiger, nicht das Modell. Holen Sie das Modell mit „git lfs pull“.</translation>
    </message>
    <message>
        <source>this is a TensorFlow Lite or ORT format model, not an ONNX model.</source>
        <translation>dies ist ein Modell im TensorFlow-Lite- oder ORT-Format, kein ONNX-Modell.</translation>
    </message>
    <message>
        <source>this is a ZIP archive or a PyTorch checkpoint, not an ONNX model.</source>
        <translation>dies ist ein ZIP-Archiv oder ein PyTorch-Checkpoint, kein ONNX-Modell.</translation>
    </message>
    <message>
        <source>this is a folder, not a file.</source>
        <translation>dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>this is neither ONNX Runtime&apos;s calibration.json nor a TensorRT calibration cache. ONNX Runtime&apos;s calibration.cache lacks the negative ends; use the .json beside it.</source>
        <translation>dies ist weder die calibration.json von ONNX Runtime noch ein TensorRT-Kalibriercache. Der calibration.cache von ONNX Runtime fehlen die negativen Enden; nehmen Sie die .json daneben.</translation>
    </message>
    <message>
        <source>this is not a %1 file: its “format” member must say so.</source>
        <translation>dies ist keine %1-Datei: Ihr Eintrag „format“ muss das angeben.</translation>
    </message>
    <message>
        <source>this is not a regular file.</source>
        <translation>dies ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>this is not a time in microseconds.</source>
        <translation>dies ist keine Zeit in Mikrosekunden.</translation>
    </message>
    <message>
        <source>this is not a time in milliseconds.</source>
        <translation>dies ist keine Zeit in Millisekunden.</translation>
    </message>
    <message>
        <source>this is not an ONNX model.</source>
        <translation>dies ist kein ONNX-Modell.</translation>
    </message>
    <message>
        <source>this is not an ONNX tensor, or it is truncated.</source>
        <translation>dies ist kein ONNX-Tensor, oder er ist abgeschnitten.</translation>
    </message>
    <message>
        <source>this is one of the inputs, which are never overwritten. Choose another name.</source>
        <translation>dies ist eine der Eingaben, die nie überschrieben werden. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>this is the model itself. Choose another name for the project.</source>
        <translation>dies ist das Modell selbst. Wählen Sie einen anderen Namen für das Projekt.</translation>
    </message>
    <message>
        <source>this is the source model, which is never overwritten. Choose another name.</source>
        <translation>dies ist das Quellmodell, das nie überschrieben wird. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>this option needs a value.</source>
        <translation>diese Option braucht einen Wert.</translation>
    </message>
    <message>
        <source>true or false is expected.</source>
        <translation>erwartet wird true oder false.</translation>
    </message>
    <message>
        <source>tuning needs at least two samples, since it judges on others than it calibrates with.</source>
        <translation>das Abstimmen braucht mindestens zwei Beispiele, da es mit anderen bewertet als kalibriert.</translation>
    </message>
    <message>
        <source>two of the outputs would be written to this file. Choose another name.</source>
        <translation>zwei der Ausgaben würden in diese Datei geschrieben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>uint8, int8, uint16, int16, float16 or float8e4m3fn.</source>
        <translation>uint8, int8, uint16, int16, float16 oder float8e4m3fn.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>unknown type</source>
        <translation>unbekannter Typ</translation>
    </message>
    <message>
        <source>values of type %1 cannot be written as a NumPy array.</source>
        <translation>Werte vom Typ %1 lassen sich nicht als NumPy-Array schreiben.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>weight scales per block</source>
        <translation>Skalen des Gewichts je Block</translation>
    </message>
    <message>
        <source>weight scales per channel</source>
        <translation>Skalen des Gewichts je Kanal</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>with --no-check it can only be “rejected”.</source>
        <translation>mit --no-check ist nur „rejected“ möglich.</translation>
    </message>
    <message>
        <source>written</source>
        <translation>geschrieben</translation>
    </message>
    <message>
        <source>x86 with VNNI</source>
        <translation>x86 mit VNNI</translation>
    </message>
    <message>
        <source>x86 without VNNI</source>
        <translation>x86 ohne VNNI</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>“%1” becomes “%2”</source>
        <translation>„%1“ wird zu „%2“</translation>
    </message>
    <message>
        <source>“%1” could not be compared with the host: %2</source>
        <translation>„%1“ ließ sich nicht mit dem Host vergleichen: %2</translation>
    </message>
    <message>
        <source>“%1” could not be started. Install it, and put it on the PATH.</source>
        <translation>„%1“ ließ sich nicht starten. Installieren Sie es, und nehmen Sie es in den PATH auf.</translation>
    </message>
    <message>
        <source>“%1” does not have the form KEY=VALUE.</source>
        <translation>„%1“ hat nicht die Form KEY=VALUE.</translation>
    </message>
    <message>
        <source>“%1” does not have the form NAME:KEY=VALUE,…</source>
        <translation>„%1“ hat nicht die Form NAME:KEY=VALUE,…</translation>
    </message>
    <message>
        <source>“%1” does not set a variable. Write NAME=VALUE on one line.</source>
        <translation>„%1“ setzt keine Variable. Schreiben Sie NAME=VALUE in eine Zeile.</translation>
    </message>
    <message>
        <source>“%1” goes from %2 to %3</source>
        <translation>„%1“ geht von %2 auf %3</translation>
    </message>
    <message>
        <source>“%1” has blocks or float8 values, which need encodings of version 2.0.0.</source>
        <translation>„%1“ hat Blöcke oder float8-Werte, die Encodings der Version 2.0.0 brauchen.</translation>
    </message>
    <message>
        <source>“%1” has the shape [1], and the quantized %2 takes only scalars.</source>
        <translation>„%1“ hat die Form [1], und das quantisierte %2 nimmt nur Skalare.</translation>
    </message>
    <message>
        <source>“%1” has the zero point %2, and %3 takes only 0.</source>
        <translation>„%1“ hat den Nullpunkt %2, und %3 nimmt nur 0.</translation>
    </message>
    <message>
        <source>“%1” holds a line break, which no path or variable may.</source>
        <translation>„%1“ enthält einen Zeilenumbruch, den kein Pfad und keine Variable haben darf.</translation>
    </message>
    <message>
        <source>“%1” is %2 times as fast as “%3” (95% interval: %4 to %5).</source>
        <translation>„%1“ ist %2-mal so schnell wie „%3“ (95-%-Intervall: %4 bis %5).</translation>
    </message>
    <message>
        <source>“%1” is %2, which %3 cannot import.</source>
        <translation>„%1“ ist %2, was %3 nicht importieren kann.</translation>
    </message>
    <message>
        <source>“%1” is %2, which %3 does not quantize to.</source>
        <translation>„%1“ ist %2, und zu diesem Typ quantisiert %3 nicht.</translation>
    </message>
    <message>
        <source>“%1” is an initializer that is also a graph input, so it does not count as a constant.</source>
        <translation>„%1“ ist ein Initialisierer, der zugleich Eingang des Graphen ist, und zählt daher nicht als Konstante.</translation>
    </message>
    <message>
        <source>“%1” is an output already.</source>
        <translation>„%1“ ist bereits ein Ausgang.</translation>
    </message>
    <message>
        <source>“%1” is in blocks of %2. This release loads it, ignores the blocks and gives wrong numbers.</source>
        <translation>„%1“ liegt in Blöcken zu %2 vor. Diese Version lädt es, ignoriert die Blöcke und liefert falsche Zahlen.</translation>
    </message>
    <message>
        <source>“%1” is its only output. Add another first.</source>
        <translation>„%1“ ist sein einziger Ausgang. Fügen Sie zuerst einen anderen hinzu.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>“%1” is most to blame, for %2 of the error.</source>
        <translation>„%1“ trägt am meisten bei, nämlich %2 des Fehlers.</translation>
    </message>
    <message>
        <source>“%1” is neither a .json file nor one of the built-in heads: %2.</source>
        <translation>„%1“ ist weder eine .json-Datei noch einer der eingebauten Köpfe: %2.</translation>
    </message>
    <message>
        <source>“%1” is neither a size nor a name for an open dimension.</source>
        <translation>„%1“ ist weder eine Größe noch ein Name für eine offene Dimension.</translation>
    </message>
    <message>
        <source>“%1” is neither a status (float, fallback, unsafe, rejected), nor “contradicted”, nor the id of a rule.</source>
        <translation>„%1“ ist weder ein Status (float, fallback, unsafe, rejected) noch „contradicted“ noch die ID einer Regel.</translation>
    </message>
    <message>
        <source>“%1” is neither one of %2, nor a full name that ends in “ExecutionProvider”.</source>
        <translation>„%1“ ist weder eines von %2 noch ein voller Name, der auf „ExecutionProvider“ endet.</translation>
    </message>
    <message>
        <source>“%1” is not a class index. It must be a whole number, counted from 0.</source>
        <translation>„%1“ ist kein Klassenindex. Nötig ist eine ganze Zahl, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>“%1” is not a release number such as 2.4.</source>
        <translation>„%1“ ist keine Versionsnummer wie 2.4.</translation>
    </message>
    <message>
        <source>“%1” is not a shard. Four shards are 1/4 to 4/4, or 0/4 to 3/4.</source>
        <translation>„%1“ bezeichnet keinen Teil. Vier Teile sind 1/4 bis 4/4 oder 0/4 bis 3/4.</translation>
    </message>
    <message>
        <source>“%1” is not a share of the image&apos;s side, from 0 to 1.</source>
        <translation>„%1“ ist kein Anteil der Seitenlänge des Bildes, von 0 bis 1.</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 110MB or 1.5GB.</source>
        <translation>„%1“ ist keine Größe wie 110MB oder 1.5GB.</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 224 or 640x480.</source>
        <translation>„%1“ ist keine Größe wie 224 oder 640x480.</translation>
    </message>
    <message>
        <source>“%1” is not a size.</source>
        <translation>„%1“ ist keine Größe.</translation>
    </message>
    <message>
        <source>“%1” is not a valid %2.</source>
        <translation>„%1“ ist als %2 ungültig.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” is not an address. Write local, ssh://[USER@]HOST[:PORT][/FOLDER] or adb://[SERIAL][/FOLDER].</source>
        <translation>„%1“ ist keine Adresse. Schreiben Sie local, ssh://[USER@]HOST[:PORT][/FOLDER] oder adb://[SERIAL][/FOLDER].</translation>
    </message>
    <message>
        <source>“%1” is not an option to switch. Write KEY for 0 and 1, or KEY=A,B.</source>
        <translation>„%1“ ist keine umschaltbare Option. Schreiben Sie KEY für 0 und 1, oder KEY=A,B.</translation>
    </message>
    <message>
        <source>“%1” is not one of the built-in targets: %2.</source>
        <translation>„%1“ ist keines der eingebauten Ziele: %2.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ ist keines von: %2.</translation>
    </message>
    <message>
        <source>“%1” is not tensor, channel, or block:N with N from 2 to %2.</source>
        <translation>„%1“ ist nicht tensor, channel oder block:N mit N von 2 bis %2.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Usage: quantscope-cli %2 %3</source>
        <translation>„%1“ ist ein Argument zu viel. Aufruf: quantscope-cli %2 %3</translation>
    </message>
    <message>
        <source>“%1” is stored in another shape than its own, which encodings cannot express.</source>
        <translation>„%1“ ist in einer anderen Form als seiner eigenen gespeichert, was Encodings nicht ausdrücken können.</translation>
    </message>
    <message>
        <source>“%1” is uint8. %2 takes it for int8 with the same scale, so the upper half of the range is cut off.</source>
        <translation>„%1“ ist uint8. %2 hält es für int8 mit derselben Skala, sodass die obere Hälfte des Bereichs abgeschnitten wird.</translation>
    </message>
    <message>
        <source>“%1” takes %2 times as long as “%3” (95% interval: %4 to %5).</source>
        <translation>„%1“ braucht %2-mal so lange wie „%3“ (95-%-Intervall: %4 bis %5).</translation>
    </message>
    <message>
        <source>“%1” takes %2 times as long as “%3”, but there are too few runs to tell that from noise.</source>
        <translation>„%1“ braucht %2-mal so lange wie „%3“, aber es sind zu wenige Läufe, um das vom Rauschen zu unterscheiden.</translation>
    </message>
    <message>
        <source>“box” is needed once, and with it either “classes”, or “score” and perhaps “label”.</source>
        <translation>„box“ ist genau einmal nötig, dazu entweder „classes“ oder „score“ und eventuell „label“.</translation>
    </message>
    <message>
        <source>“categories” has no class with this id.</source>
        <translation>„categories“ enthält keine Klasse mit dieser ID.</translation>
    </message>
    <message>
        <source>“chosen” must be a position in “curve”.</source>
        <translation>„chosen“ muss eine Position in „curve“ sein.</translation>
    </message>
    <message>
        <source>“contradicted” needs --verify.</source>
        <translation>„contradicted“ braucht --verify.</translation>
    </message>
    <message numerus="yes">
        <source>“diagnose” explains %n finding(s).</source>
        <translation>
            <numerusform>„diagnose“ erklärt %n Befund.</numerusform>
            <numerusform>„diagnose“ erklärt %n Befunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>“edit --split suggested” does that.</source>
        <translation>„edit --split suggested“ erledigt das.</translation>
    </message>
    <message>
        <source>“lowest” must be finite and not above “highest”.</source>
        <translation>„lowest“ muss endlich sein und darf nicht über „highest“ liegen.</translation>
    </message>
    <message>
        <source>“result” reports on what “quantize” makes with these options, and “file” on the model as it is. The default is the result if there is a recipe, or data for a float model.</source>
        <translation>„result“ berichtet über das, was „quantize“ mit diesen Optionen erzeugt, und „file“ über das Modell, wie es ist. Standard ist das Ergebnis, wenn es ein Rezept gibt oder Daten für ein Float-Modell.</translation>
    </message>
    <message>
        <source>… (%L1 in all)</source>
        <translation>… (insgesamt %L1)</translation>
    </message>
</context>
<context>
    <name>qs::AccuracyController</name>
    <message>
        <source>Blame before your last change</source>
        <translation>Fehleranteil vor Ihrer letzten Änderung</translation>
    </message>
    <message>
        <source>Choose a Quantized Model</source>
        <translation>Quantisiertes Modell wählen</translation>
    </message>
    <message>
        <source>Choose the Float Original</source>
        <translation>Float-Original wählen</translation>
    </message>
    <message>
        <source>Measuring accuracy</source>
        <translation>Genauigkeit wird gemessen</translation>
    </message>
</context>
<context>
    <name>qs::AccuracyPane</name>
    <message>
        <source>%1
Stored as %2 in “%3”</source>
        <translation>%1
Gespeichert als %2 in „%3“</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>Fehleranteil</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Check the Data…</source>
        <translation>Daten prüfen…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Compare Again</source>
        <translation>Erneut vergleichen</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>Erneut vergleichen</translation>
    </message>
    <message>
        <source>Compare with a quantized file…</source>
        <translation>Mit quantisierter Datei vergleichen…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Cosine: %1
Largest error: %2</source>
        <translation>Kosinus: %1
Größter Fehler: %2</translation>
    </message>
    <message>
        <source>Error by layer</source>
        <translation>Fehler je Schicht</translation>
    </message>
    <message>
        <source>Export the plot as a picture, or the layers as CSV</source>
        <translation>Das Diagramm als Bild oder die Schichten als CSV exportieren</translation>
    </message>
    <message>
        <source>Its length differs between the models, so it has no SQNR.</source>
        <translation>Seine Länge unterscheidet sich zwischen den Modellen, daher hat er kein SQNR.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Lengths differ</source>
        <translation>Längen verschieden</translation>
    </message>
    <message>
        <source>Not compared yet</source>
        <translation>Noch nicht verglichen</translation>
    </message>
    <message>
        <source>Output “%1”</source>
        <translation>Ausgang „%1“</translation>
    </message>
    <message>
        <source>Own dB</source>
        <translation>Eigen dB</translation>
    </message>
    <message>
        <source>Run the float and the quantized model on your samples, to see how much error there is and which layers cause it.</source>
        <translation>Führen Sie das Float- und das quantisierte Modell mit Ihren Beispielen aus, um zu sehen, wie groß der Fehler ist und welche Schichten ihn verursachen.</translation>
    </message>
    <message>
        <source>The SQNR against the float model, with all inherited error.</source>
        <translation>Das SQNR gegenüber dem Float-Modell, mit allem geerbten Fehler.</translation>
    </message>
    <message>
        <source>The SQNR of the error that this layer adds.</source>
        <translation>Das SQNR des Fehlers, den diese Schicht hinzufügt.</translation>
    </message>
    <message>
        <source>The float model scores next to nothing on these samples, so a small drop proves nothing.</source>
        <translation>Das Float-Modell erreicht auf diesen Beispielen einen Score nahe null, daher beweist ein kleiner Rückgang nichts.</translation>
    </message>
    <message>
        <source>The share of the error at the outputs that this layer causes.</source>
        <translation>Der Anteil am Fehler an den Ausgängen, den diese Schicht verursacht.</translation>
    </message>
    <message>
        <source>These figures are from before your last change.</source>
        <translation>Diese Zahlen stammen von vor Ihrer letzten Änderung.</translation>
    </message>
    <message>
        <source>Total dB</source>
        <translation>Gesamt dB</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
</context>
<context>
    <name>qs::Autosave</name>
    <message>
        <source>%1 cannot be written, so unsaved work would not survive a crash.</source>
        <translation>%1 ist nicht beschreibbar, daher ginge ungespeicherte Arbeit bei einem Absturz verloren.</translation>
    </message>
</context>
<context>
    <name>qs::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>qs::CalibrationController</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message numerus="yes">
        <source>Calibrated on %Ln sample(s).</source>
        <translation>
            <numerusform>Mit %Ln Beispiel kalibriert.</numerusform>
            <numerusform>Mit %Ln Beispielen kalibriert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Import Ranges from ONNX Runtime or TensorRT</source>
        <translation>Bereiche aus ONNX Runtime oder TensorRT importieren</translation>
    </message>
    <message numerus="yes">
        <source>Imported the ranges of %Ln tensor(s).</source>
        <translation>
            <numerusform>Der Bereich von %Ln Tensor wurde importiert.</numerusform>
            <numerusform>Die Bereiche von %Ln Tensoren wurden importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing ranges</source>
        <translation>Bereiche werden importiert</translation>
    </message>
    <message>
        <source>Load Statistics</source>
        <translation>Statistik laden</translation>
    </message>
    <message numerus="yes">
        <source>Loaded the statistics of %Ln sample(s).</source>
        <translation>
            <numerusform>Die Statistik von %Ln Beispiel wurde geladen.</numerusform>
            <numerusform>Die Statistik von %Ln Beispielen wurde geladen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loading statistics</source>
        <translation>Statistik wird geladen</translation>
    </message>
    <message>
        <source>Measure Accuracy</source>
        <translation>Genauigkeit messen</translation>
    </message>
    <message>
        <source>Save Statistics</source>
        <translation>Statistik speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Statistics (*.stats)</source>
        <translation>Statistik (*.stats)</translation>
    </message>
</context>
<context>
    <name>qs::ChannelPlot</name>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Channel %1: %2 to %3, mean %4</source>
        <translation>Kanal %1: %2 bis %3, Mittel %4</translation>
    </message>
    <message>
        <source>Ranges of the channels</source>
        <translation>Bereiche der Kanäle</translation>
    </message>
</context>
<context>
    <name>qs::CheckCard</name>
    <message>
        <source>Next: %1</source>
        <translation>Nächster Schritt: %1</translation>
    </message>
</context>
<context>
    <name>qs::CheckController</name>
    <message>
        <source>Checking the result</source>
        <translation>Ergebnis wird geprüft</translation>
    </message>
</context>
<context>
    <name>qs::ChoicesEditor</name>
    <message>
        <source>Fewer options</source>
        <translation>Weniger Optionen</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Where the value comes from</source>
        <translation>Woher der Wert kommt</translation>
    </message>
</context>
<context>
    <name>qs::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>No command matches</source>
        <translation>Kein Befehl passt</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
</context>
<context>
    <name>qs::ComparisonView</name>
    <message>
        <source>By kind of work (ms)</source>
        <translation>Nach Art der Arbeit (ms)</translation>
    </message>
    <message>
        <source>By node, the largest change first (ms)</source>
        <translation>Nach Knoten, größte Änderung zuerst (ms)</translation>
    </message>
    <message>
        <source>By operator (ms)</source>
        <translation>Nach Operator (ms)</translation>
    </message>
    <message>
        <source>By provider (ms)</source>
        <translation>Nach Provider (ms)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Nothing to compare with</source>
        <translation>Nichts zum Vergleichen</translation>
    </message>
    <message>
        <source>Run a pair, or change the recipe or an option and run again.</source>
        <translation>Messen Sie ein Paar, oder ändern Sie das Rezept oder eine Option und messen Sie erneut.</translation>
    </message>
</context>
<context>
    <name>qs::CutController</name>
    <message numerus="yes">
        <source>Export %n operator(s) as a model that runs by itself.</source>
        <translation>
            <numerusform>%n Operator als eigenständig lauffähiges Modell exportieren.</numerusform>
            <numerusform>%n Operatoren als eigenständig lauffähiges Modell exportieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Selection as Model</source>
        <translation>Auswahl als Modell exportieren</translation>
    </message>
    <message>
        <source>Exporting the selection</source>
        <translation>Auswahl wird exportiert</translation>
    </message>
    <message>
        <source>Otherwise the nodes are written as the opened file has them.</source>
        <translation>Sonst werden die Knoten so geschrieben, wie sie in der geöffneten Datei stehen.</translation>
    </message>
    <message>
        <source>Quantized as planned</source>
        <translation>Quantisiert wie geplant</translation>
    </message>
    <message>
        <source>Replace the weights by random ones</source>
        <translation>Gewichte durch zufällige ersetzen</translation>
    </message>
    <message>
        <source>The file can then go to a vendor without what you trained. Names, shapes, scales and zero points stay.</source>
        <translation>Die Datei kann dann an einen Hersteller gehen, ohne das, was Sie trainiert haben. Namen, Formen, Skalen und Nullpunkte bleiben.</translation>
    </message>
    <message>
        <source>Wrote %1 (%2), checked and run.</source>
        <translation>%1 (%2) geschrieben, geprüft und ausgeführt.</translation>
    </message>
</context>
<context>
    <name>qs::DataDialog</name>
    <message>
        <source>A few hundred typical samples are enough.</source>
        <translation>Einige hundert typische Beispiele genügen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose Data</source>
        <translation>Daten wählen</translation>
    </message>
    <message>
        <source>Choose the folder of the samples that judge.</source>
        <translation>Wählen Sie den Ordner mit den Beispielen zum Bewerten.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>Vorverarbeitung</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Use That Preset</source>
        <translation>Diese Vorlage verwenden</translation>
    </message>
    <message>
        <source>Use This Data</source>
        <translation>Diese Daten verwenden</translation>
    </message>
</context>
<context>
    <name>qs::DepthPlot</name>
    <message>
        <source>%1 of the error</source>
        <translation>%1 des Fehlers</translation>
    </message>
    <message>
        <source>Error along the depth</source>
        <translation>Fehler über die Tiefe</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Eigen</translation>
    </message>
    <message>
        <source>Own %1, total %2</source>
        <translation>Eigen %1, gesamt %2</translation>
    </message>
    <message>
        <source>Own, cause found</source>
        <translation>Eigen, Ursache gefunden</translation>
    </message>
    <message>
        <source>SQNR (dB)</source>
        <translation>SQNR (dB)</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Total, smoothed</source>
        <translation>Gesamt, geglättet</translation>
    </message>
</context>
<context>
    <name>qs::DevicesDialog</name>
    <message>
        <source>%1. ONNX Runtime %2, with the providers %3.</source>
        <translation>%1. ONNX Runtime %2, mit den Providern %3.</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>&amp;Umgebung</translation>
    </message>
    <message>
        <source>&amp;Libraries to copy</source>
        <translation>Zu kopierende &amp;Bibliotheken</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;ONNX Runtime</source>
        <translation>&amp;ONNX Runtime</translation>
    </message>
    <message>
        <source>Another device is called “%1”.</source>
        <translation>Ein anderes Gerät heißt schon „%1“.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Choose Libraries</source>
        <translation>Bibliotheken wählen</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Clean Up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Files on this computer for the device&apos;s library path, one on each line</source>
        <translation>Dateien auf diesem Rechner für den Bibliothekspfad des Geräts, eine je Zeile</translation>
    </message>
    <message>
        <source>NAME=VALUE, one on each line</source>
        <translation>NAME=VALUE, eine je Zeile</translation>
    </message>
    <message>
        <source>New device</source>
        <translation>Neues Gerät</translation>
    </message>
    <message>
        <source>On the device, for a provider that is not built in</source>
        <translation>Auf dem Gerät, für einen nicht eingebauten Provider</translation>
    </message>
    <message>
        <source>Provider &amp;plugin</source>
        <translation>Provider-&amp;Plugin</translation>
    </message>
    <message>
        <source>QuantScope&apos;s files are gone from %1.</source>
        <translation>Die Dateien von QuantScope sind von %1 entfernt.</translation>
    </message>
    <message>
        <source>R&amp;unner</source>
        <translation>&amp;Runner</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the runner and the models that QuantScope keeps on the device</source>
        <translation>Den Runner und die Modelle entfernen, die QuantScope auf dem Gerät hält</translation>
    </message>
    <message>
        <source>Saved devices</source>
        <translation>Gespeicherte Geräte</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>The bundled one that fits the device</source>
        <translation>Der mitgelieferte, der zum Gerät passt</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Ihre eigene</translation>
    </message>
    <message>
        <source>Your ssh keys and configuration apply. No password is asked for or kept.</source>
        <translation>Ihre ssh-Schlüssel und -Konfiguration gelten. Es wird kein Passwort abgefragt oder gespeichert.</translation>
    </message>
    <message>
        <source>libonnxruntime.so on the device; looked for when empty</source>
        <translation>libonnxruntime.so auf dem Gerät; wird gesucht, wenn leer</translation>
    </message>
    <message>
        <source>ssh con&amp;figuration</source>
        <translation>ssh-Kon&amp;figuration</translation>
    </message>
    <message>
        <source>ssh://user@host, adb://serial or local</source>
        <translation>ssh://user@host, adb://serial oder local</translation>
    </message>
</context>
<context>
    <name>qs::DiffController</name>
    <message>
        <source>%1, with your changes</source>
        <translation>%1, mit Ihren Änderungen</translation>
    </message>
    <message>
        <source>Choose the Other Model</source>
        <translation>Das andere Modell wählen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Planned result</source>
        <translation>Geplantes Ergebnis</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planen</translation>
    </message>
</context>
<context>
    <name>qs::DiffView</name>
    <message>
        <source>All changes</source>
        <translation>Alle Änderungen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Changes to list</source>
        <translation>Aufzulistende Änderungen</translation>
    </message>
    <message>
        <source>Close Comparison</source>
        <translation>Vergleich schließen</translation>
    </message>
    <message>
        <source>Comparing the graphs</source>
        <translation>Graphen werden verglichen</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Constants within %L1</source>
        <translation>Konstanten bis auf %L1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Exact constants</source>
        <translation>Exakte Konstanten</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>No changes of this kind</source>
        <translation>Keine Änderungen dieser Art</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Keine Unterschiede</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Operators, attributes, shapes, types, weights and metadata are the same.</source>
        <translation>Operatoren, Attribute, Formen, Typen, Gewichte und Metadaten sind gleich.</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>Der Vergleich wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The models are not compared</source>
        <translation>Die Modelle sind nicht verglichen</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Without renames</source>
        <translation>Ohne Umbenennungen</translation>
    </message>
    <message>
        <source>Without renames and types</source>
        <translation>Ohne Umbenennungen und Typen</translation>
    </message>
</context>
<context>
    <name>qs::Docks</name>
    <message>
        <source>&amp;Inspector</source>
        <translation>&amp;Inspektor</translation>
    </message>
    <message>
        <source>&amp;Move Panes</source>
        <translation>Fensterteile &amp;verschieben</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>G&amp;liederung</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>Reset the &amp;Layout</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
</context>
<context>
    <name>qs::Document</name>
    <message>
        <source>Change Target</source>
        <translation>Ziel ändern</translation>
    </message>
    <message>
        <source>Checking against %1</source>
        <translation>Prüfen gegen %1</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>Modell wird vorbereitet</translation>
    </message>
</context>
<context>
    <name>qs::EditController</name>
    <message>
        <source>Done: %1.</source>
        <translation>Erledigt: %1.</translation>
    </message>
    <message>
        <source>Edit Inputs and Outputs</source>
        <translation>Eingänge und Ausgänge ändern</translation>
    </message>
    <message>
        <source>Inputs and Outputs…</source>
        <translation>Eingänge und Ausgänge…</translation>
    </message>
    <message>
        <source>Make It an Output</source>
        <translation>Zum Ausgang machen</translation>
    </message>
    <message>
        <source>Save the Second Part</source>
        <translation>Zweiten Teil speichern</translation>
    </message>
    <message>
        <source>Select a node or a tensor first.</source>
        <translation>Wählen Sie zuerst einen Knoten oder Tensor.</translation>
    </message>
    <message>
        <source>Split the Model Here…</source>
        <translation>Modell hier teilen…</translation>
    </message>
    <message>
        <source>The second part is in %1.</source>
        <translation>Der zweite Teil steht in %1.</translation>
    </message>
</context>
<context>
    <name>qs::EvaluationForm</name>
    <message>
        <source>A quarter of the samples is kept out of calibration.</source>
        <translation>Ein Viertel der Beispiele wird von der Kalibrierung ausgenommen.</translation>
    </message>
    <message>
        <source>All of the data calibrates, and these samples only judge.</source>
        <translation>Alle Daten dienen der Kalibrierung, diese Beispiele nur der Bewertung.</translation>
    </message>
    <message>
        <source>All samples do both jobs, so other inputs may fare worse than the figures say.</source>
        <translation>Alle Beispiele dienen beidem, daher können andere Eingaben schlechter abschneiden, als die Zahlen sagen.</translation>
    </message>
    <message>
        <source>Every fourth sample</source>
        <translation>Jedes vierte Beispiel</translation>
    </message>
    <message>
        <source>Every fourth sample, if there are enough</source>
        <translation>Jedes vierte Beispiel, wenn es genug sind</translation>
    </message>
    <message>
        <source>Judge on</source>
        <translation>Zum Bewerten</translation>
    </message>
    <message>
        <source>Other samples</source>
        <translation>Andere Beispiele</translation>
    </message>
    <message>
        <source>The samples that calibrate</source>
        <translation>Die Beispiele der Kalibrierung</translation>
    </message>
    <message>
        <source>With %L1 samples or more, a quarter is kept out of calibration. With fewer, all do both jobs.</source>
        <translation>Ab %L1 Beispielen wird ein Viertel von der Kalibrierung ausgenommen. Bei weniger dienen alle beidem.</translation>
    </message>
</context>
<context>
    <name>qs::ExportController</name>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>Encodings (*.encodings *.json)</source>
        <translation>Encodings (*.encodings *.json)</translation>
    </message>
    <message>
        <source>Export Anyway…</source>
        <translation>Trotzdem exportieren…</translation>
    </message>
    <message>
        <source>Export Encodings</source>
        <translation>Encodings exportieren</translation>
    </message>
    <message>
        <source>Export the Model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Exported %1 (%2).</source>
        <translation>%1 exportiert (%2).</translation>
    </message>
    <message>
        <source>Exported %1, and %2, the float model that they belong to.</source>
        <translation>%1 exportiert, und %2, das Float-Modell, zu dem sie gehören.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>Abstimmen…</translation>
    </message>
</context>
<context>
    <name>qs::Feedback</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n More</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n message(s)</source>
        <translation>
            <numerusform>%n Meldung</numerusform>
            <numerusform>%n Meldungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled: %1</source>
        <translation>Abgebrochen: %1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Warnings and Errors</source>
        <translation>Warnungen und Fehler</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Warnungen und Fehler</translation>
    </message>
</context>
<context>
    <name>qs::FileController</name>
    <message>
        <source>%1: a project&apos;s name must end in %2.</source>
        <translation>%1: Der Name eines Projekts muss auf %2 enden.</translation>
    </message>
    <message>
        <source>A project keeps the data, calibration, choices, fixes and profile runs.</source>
        <translation>Ein Projekt bewahrt Daten, Kalibrierung, Einstellungen, Korrekturen und Messläufe.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Load Recipe</source>
        <translation>Rezept laden</translation>
    </message>
    <message>
        <source>Load a Recipe</source>
        <translation>Rezept laden</translation>
    </message>
    <message>
        <source>Loading the recipe</source>
        <translation>Rezept wird geladen</translation>
    </message>
    <message>
        <source>Models and projects (*.onnx *%1)</source>
        <translation>Modelle und Projekte (*.onnx *%1)</translation>
    </message>
    <message>
        <source>Open a Model or a Project</source>
        <translation>Modell oder Projekt öffnen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Projects (*%1)</source>
        <translation>Projekte (*%1)</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Rezepte (*.json)</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Save the Recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>Save your work on %1?</source>
        <translation>Ihre Arbeit an %1 speichern?</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Nicht gespeicherte Arbeit</translation>
    </message>
</context>
<context>
    <name>qs::FindingsPane</name>
    <message numerus="yes">
        <source>%1 confirmed %Ln verdict(s).</source>
        <translation>
            <numerusform>%1 hat %Ln Urteil bestätigt.</numerusform>
            <numerusform>%1 hat %Ln Urteile bestätigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A choice could not be honoured</source>
        <translation>Eine Einstellung ließ sich nicht einhalten</translation>
    </message>
    <message>
        <source>Check the Result</source>
        <translation>Ergebnis prüfen</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Findings appear once the model has been checked against the target.</source>
        <translation>Befunde erscheinen, sobald das Modell gegen das Ziel geprüft ist.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Alle korrigieren</translation>
    </message>
    <message>
        <source>In float, as planned</source>
        <translation>In Float, wie geplant</translation>
    </message>
    <message>
        <source>In float, as you chose</source>
        <translation>In Float, wie von Ihnen gewählt</translation>
    </message>
    <message>
        <source>Its accuracy and speed have not been measured yet.</source>
        <translation>Genauigkeit und Geschwindigkeit wurden noch nicht gemessen.</translation>
    </message>
    <message>
        <source>Load the model into the real runtime, and check each prediction.</source>
        <translation>Das Modell in die echte Runtime laden und jede Vorhersage prüfen.</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>No problem is predicted on %1</source>
        <translation>Auf %1 wird kein Problem vorhergesagt</translation>
    </message>
    <message>
        <source>No problems on %1</source>
        <translation>Keine Probleme auf %1</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>Rule “%1”: %2</source>
        <translation>Regel „%1“: %2</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Teilen…</translation>
    </message>
    <message>
        <source>The fix: %1.</source>
        <translation>Die Korrektur: %1.</translation>
    </message>
    <message>
        <source>The last part could run apart</source>
        <translation>Der letzte Teil könnte getrennt laufen</translation>
    </message>
    <message>
        <source>The quantizer left this in float by its own choice. To overrule it, choose a format for the node.</source>
        <translation>Der Quantisierer hat dies von sich aus in Float gelassen. Um ihn zu überstimmen, wählen Sie ein Format für den Knoten.</translation>
    </message>
    <message>
        <source>The runtime did otherwise than predicted</source>
        <translation>Die Runtime verhielt sich anders als vorhergesagt</translation>
    </message>
    <message>
        <source>The verdicts may not hold for your release</source>
        <translation>Die Urteile gelten für Ihre Version vielleicht nicht</translation>
    </message>
    <message>
        <source>This is a prediction. The real runtime can confirm it.</source>
        <translation>Dies ist eine Vorhersage. Die echte Runtime kann sie bestätigen.</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>Abstimmen…</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Your recipe keeps “%1” in float.</source>
        <translation>Ihr Rezept lässt „%1“ in Float.</translation>
    </message>
    <message>
        <source>“%1” was predicted as “%2”. What the runtime did: %3</source>
        <translation>„%1“ wurde als „%2“ vorhergesagt. Was die Runtime tat: %3</translation>
    </message>
</context>
<context>
    <name>qs::FixController</name>
    <message>
        <source>%1 (axis %2 of %3)</source>
        <translation>%1 (Achse %2 von %3)</translation>
    </message>
    <message numerus="yes">
        <source>%1 contradicted %Ln verdict(s).</source>
        <translation>
            <numerusform>%1 hat %Ln Urteil widerlegt.</numerusform>
            <numerusform>%1 hat %Ln Urteile widerlegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 refuses the model, as predicted.</source>
        <translation>%1 lehnt das Modell ab, wie vorhergesagt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the model, and confirmed %Ln verdict(s).</source>
        <translation>
            <numerusform>%1 nimmt das Modell an und hat %Ln Urteil bestätigt.</numerusform>
            <numerusform>%1 nimmt das Modell an und hat %Ln Urteile bestätigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose Your Runtime…</source>
        <translation>Ihre Runtime wählen…</translation>
    </message>
    <message>
        <source>Choose a library or Python…</source>
        <translation>Bibliothek oder Python wählen…</translation>
    </message>
    <message>
        <source>Choose an environment…</source>
        <translation>Umgebung wählen…</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Alle korrigieren</translation>
    </message>
    <message>
        <source>Import a Build Log</source>
        <translation>Build-Protokoll importieren</translation>
    </message>
    <message>
        <source>Logs (*.log *.txt);;All files (*)</source>
        <translation>Protokolle (*.log *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Name the library of %1, or a Python environment in which it is installed. It verifies the verdicts, and your own ONNX Runtime also checks and profiles the result.</source>
        <translation>Nennen Sie die Bibliothek von %1 oder eine Python-Umgebung, in der sie installiert ist. Sie verifiziert die Urteile, und Ihre eigene ONNX Runtime prüft und misst auch das Ergebnis.</translation>
    </message>
    <message>
        <source>ONNX Runtime %1 now verifies, checks and profiles.</source>
        <translation>ONNX Runtime %1 verifiziert, prüft und misst jetzt.</translation>
    </message>
    <message>
        <source>Opening your runtime</source>
        <translation>Ihre Runtime wird geöffnet</translation>
    </message>
    <message>
        <source>The built-in ONNX Runtime, or python3</source>
        <translation>Die eingebaute ONNX Runtime oder python3</translation>
    </message>
    <message>
        <source>The model changed while it was being verified.</source>
        <translation>Das Modell hat sich während des Verifizierens geändert.</translation>
    </message>
    <message>
        <source>The model will take only inputs of these sizes.</source>
        <translation>Das Modell wird nur noch Eingaben dieser Größen nehmen.</translation>
    </message>
    <message>
        <source>There are no verdicts to verify yet.</source>
        <translation>Es gibt noch keine Urteile zum Verifizieren.</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Your Own Runtime</source>
        <translation>Ihre eigene Runtime</translation>
    </message>
    <message>
        <source>Your runtime</source>
        <translation>Ihre Runtime</translation>
    </message>
    <message>
        <source>“%1” found nothing to change in this model.</source>
        <translation>„%1“ hat in diesem Modell nichts zu ändern gefunden.</translation>
    </message>
</context>
<context>
    <name>qs::GraphCanvas</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
</context>
<context>
    <name>qs::GraphState</name>
    <message>
        <source>Drawing the graph</source>
        <translation>Graph wird gezeichnet</translation>
    </message>
    <message>
        <source>The layout was cancelled.</source>
        <translation>Das Anordnen wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>qs::GraphView</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close All Groups</source>
        <translation>Alle Gruppen schließen</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Colour by Figures</source>
        <translation>Nach Zahlen färben</translation>
    </message>
    <message>
        <source>Colour by Figures from a File…</source>
        <translation>Nach Zahlen aus einer Datei färben…</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Compact Cards</source>
        <translation>Kompakte Karten</translation>
    </message>
    <message>
        <source>Copy Name</source>
        <translation>Namen kopieren</translation>
    </message>
    <message>
        <source>Copy Names</source>
        <translation>Namen kopieren</translation>
    </message>
    <message>
        <source>Draw Again</source>
        <translation>Neu zeichnen</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>Bild exportieren…</translation>
    </message>
    <message>
        <source>Export Selection as Model…</source>
        <translation>Auswahl als Modell exportieren…</translation>
    </message>
    <message>
        <source>Exporting the picture</source>
        <translation>Bild wird exportiert</translation>
    </message>
    <message>
        <source>Fit Graph</source>
        <translation>Graph einpassen</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open All Groups</source>
        <translation>Alle Gruppen öffnen</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.pdf)</source>
        <translation>Bilder (*.svg *.png *.pdf)</translation>
    </message>
    <message>
        <source>Raw Graph</source>
        <translation>Roher Graph</translation>
    </message>
    <message>
        <source>Reading the figures</source>
        <translation>Zahlen werden gelesen</translation>
    </message>
    <message>
        <source>Select in All Repeats</source>
        <translation>In allen Wiederholungen auswählen</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>The graph is not drawn</source>
        <translation>Der Graph ist nicht gezeichnet</translation>
    </message>
    <message>
        <source>Trace Downstream</source>
        <translation>Nachfolger verfolgen</translation>
    </message>
    <message>
        <source>Trace Upstream</source>
        <translation>Vorgänger verfolgen</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
</context>
<context>
    <name>qs::Headline</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s)</source>
        <translation>
            <numerusform>%Ln Beispiel</numerusform>
            <numerusform>%Ln Beispiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Against a file</source>
        <translation>Gegen eine Datei</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Float finds nothing</source>
        <translation>Float findet nichts</translation>
    </message>
    <message>
        <source>It is not known which samples calibrated that file.</source>
        <translation>Es ist nicht bekannt, mit welchen Beispielen diese Datei kalibriert wurde.</translation>
    </message>
    <message>
        <source>No SQNR</source>
        <translation>Kein SQNR</translation>
    </message>
    <message>
        <source>No score</source>
        <translation>Kein Score</translation>
    </message>
    <message>
        <source>None of them had a part in making the model.</source>
        <translation>Keines davon war an der Erstellung des Modells beteiligt.</translation>
    </message>
    <message>
        <source>Other inputs may fare worse. The data dialog can keep samples out of calibration.</source>
        <translation>Andere Eingaben können schlechter abschneiden. Im Datendialog lassen sich Beispiele von der Kalibrierung ausnehmen.</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>SQNR of the worst output</source>
        <translation>SQNR des schlechtesten Ausgangs</translation>
    </message>
    <message>
        <source>Seen by calibration too</source>
        <translation>Auch zum Kalibrieren genutzt</translation>
    </message>
    <message>
        <source>The outputs differ in length</source>
        <translation>Die Ausgaben sind verschieden lang</translation>
    </message>
    <message>
        <source>Unseen by calibration</source>
        <translation>Nicht zum Kalibrieren genutzt</translation>
    </message>
</context>
<context>
    <name>qs::HistogramController</name>
    <message>
        <source>An activation&apos;s values come from running your samples.</source>
        <translation>Die Werte einer Aktivierung ergeben sich beim Ausführen Ihrer Beispiele.</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>Eingang: %1</translation>
    </message>
    <message>
        <source>It is not a float tensor, it was folded away, or no sample reached it.</source>
        <translation>Er ist kein Float-Tensor, wurde wegoptimiert, oder kein Beispiel hat ihn erreicht.</translation>
    </message>
    <message>
        <source>No values were recorded for this tensor</source>
        <translation>Für diesen Tensor wurden keine Werte erfasst</translation>
    </message>
    <message>
        <source>Not calibrated yet</source>
        <translation>Noch nicht kalibriert</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nichts ist ausgewählt</translation>
    </message>
    <message>
        <source>Output: %1</source>
        <translation>Ausgang: %1</translation>
    </message>
    <message>
        <source>Reset Range</source>
        <translation>Bereich zurücksetzen</translation>
    </message>
    <message>
        <source>Select a node or an edge to see its values and its range.</source>
        <translation>Wählen Sie einen Knoten oder eine Kante, um Werte und Bereich zu sehen.</translation>
    </message>
    <message>
        <source>Set Range</source>
        <translation>Bereich setzen</translation>
    </message>
    <message>
        <source>Set Range Method</source>
        <translation>Bereichsmethode setzen</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Weight: %1</source>
        <translation>Gewicht: %1</translation>
    </message>
</context>
<context>
    <name>qs::HistogramPlot</name>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 bis %3</translation>
    </message>
    <message>
        <source>Drag to move this end of the range.</source>
        <translation>Ziehen verschiebt dieses Ende des Bereichs.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Values from %1 to %2: about %3</source>
        <translation>Werte von %1 bis %2: etwa %3</translation>
    </message>
</context>
<context>
    <name>qs::Inspector</name>
    <message>
        <source>Click a node or an edge to see how it runs and to choose how it is quantized.</source>
        <translation>Klicken Sie auf einen Knoten oder eine Kante, um zu sehen, wie er läuft, und zu wählen, wie er quantisiert wird.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nichts ist ausgewählt</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
</context>
<context>
    <name>qs::Job</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Speicher nicht.</translation>
    </message>
</context>
<context>
    <name>qs::LanguageMenu</name>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word too, for those who cannot read the present language.</extracomment>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>The System&apos;s Language</source>
        <translation>Sprache des Systems</translation>
    </message>
    <message>
        <source>The language changes when QuantScope starts again.</source>
        <translation>Die Sprache wechselt beim nächsten Start von QuantScope.</translation>
    </message>
</context>
<context>
    <name>qs::LayerCard</name>
    <message>
        <source>Changes the recipe, as one undo step.</source>
        <translation>Ändert das Rezept; lässt sich in einem Schritt rückgängig machen.</translation>
    </message>
    <message>
        <source>It causes %1 of the error at the outputs. Its own SQNR is %2, and nothing about it is unusual.</source>
        <translation>Die Schicht verursacht %1 des Fehlers an den Ausgaben. Ihr eigenes SQNR beträgt %2, und nichts an ihr ist ungewöhnlich.</translation>
    </message>
</context>
<context>
    <name>qs::MainWindow</name>
    <message>
        <source>%1[*] – QuantScope</source>
        <translation>%1[*] – QuantScope</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Command Palette (%1)</source>
        <translation>Befehlspalette (%1)</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Zeitprofil</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Abstimmen</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>Arbeitsablauf</translation>
    </message>
</context>
<context>
    <name>qs::Menus</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;About QuantScope</source>
        <translation>Ü&amp;ber QuantScope</translation>
    </message>
    <message>
        <source>&amp;Calibrate</source>
        <translation>&amp;Kalibrieren</translation>
    </message>
    <message>
        <source>&amp;Check the Result</source>
        <translation>Ergebnis &amp;prüfen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Colour By</source>
        <translation>&amp;Färben nach</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>&amp;Befehlspalette…</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Diff with Another Model…</source>
        <translation>&amp;Unterschiede zu anderem Modell…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Export Model…</source>
        <translation>Modell &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;File as It Is</source>
        <translation>&amp;Datei, wie sie ist</translation>
    </message>
    <message>
        <source>&amp;Fix</source>
        <translation>K&amp;orrigieren</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graph</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Import Ranges…</source>
        <translation>Bereiche &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Load Recipe…</source>
        <translation>Rezept &amp;laden…</translation>
    </message>
    <message>
        <source>&amp;Make the Selection an Output</source>
        <translation>Auswahl zum Ausgang &amp;machen</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Planned Result</source>
        <translation>&amp;Geplantes Ergebnis</translation>
    </message>
    <message>
        <source>&amp;Profile…</source>
        <translation>&amp;Zeitprofil…</translation>
    </message>
    <message>
        <source>&amp;Quantize</source>
        <translation>&amp;Quantisieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>&amp;Save Recipe…</source>
        <translation>Rezept &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Split the Model at the Selection…</source>
        <translation>Modell an der Auswahl &amp;teilen…</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Tune…</source>
        <translation>&amp;Abstimmen…</translation>
    </message>
    <message>
        <source>&amp;Verify with the Runtime</source>
        <translation>Mit der Runtime &amp;verifizieren</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>About QuantScope</source>
        <translation>Über QuantScope</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>All Targets</source>
        <translation>Alle Ziele</translation>
    </message>
    <message>
        <source>Check A&amp;utomatically</source>
        <translation>&amp;Automatisch prüfen</translation>
    </message>
    <message>
        <source>Choose &amp;Data…</source>
        <translation>&amp;Daten wählen…</translation>
    </message>
    <message>
        <source>Choose samples that are like the model&apos;s real inputs</source>
        <translation>Beispiele wählen, die den echten Eingaben des Modells ähneln</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Diff with the Planned &amp;Result</source>
        <translation>Unterschiede zum geplanten &amp;Ergebnis</translation>
    </message>
    <message>
        <source>Edit the &amp;Recipe</source>
        <translation>&amp;Rezept bearbeiten</translation>
    </message>
    <message>
        <source>Export AIMET/QAIRT E&amp;ncodings</source>
        <translation>AIMET/QAIRT-E&amp;ncodings exportieren</translation>
    </message>
    <message>
        <source>Export Repor&amp;t…</source>
        <translation>Berich&amp;t exportieren…</translation>
    </message>
    <message>
        <source>F&amp;ind…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find the cheapest mix of precisions that meets a goal for accuracy</source>
        <translation>Die günstigste Mischung von Präzisionen finden, die eine Genauigkeitsvorgabe erfüllt</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Fix &amp;All</source>
        <translation>&amp;Alle korrigieren</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Import a Build &amp;Log…</source>
        <translation>Build-Protokoll &amp;importieren…</translation>
    </message>
    <message>
        <source>Inputs and &amp;Outputs…</source>
        <translation>&amp;Eingänge und Ausgänge…</translation>
    </message>
    <message>
        <source>Keep in &amp;Float</source>
        <translation>In &amp;Float lassen</translation>
    </message>
    <message>
        <source>Load Statistics…</source>
        <translation>Statistik laden…</translation>
    </message>
    <message>
        <source>Measure &amp;Accuracy</source>
        <translation>&amp;Genauigkeit messen</translation>
    </message>
    <message>
        <source>Measure Accuracy Against a &amp;File…</source>
        <translation>Genauigkeit gegen eine &amp;Datei messen…</translation>
    </message>
    <message>
        <source>Measure the model against its source, and write it</source>
        <translation>Das Modell gegen sein Quellmodell messen und schreiben</translation>
    </message>
    <message>
        <source>Measure the result&apos;s accuracy, speed and size against its source</source>
        <translation>Genauigkeit, Geschwindigkeit und Größe des Ergebnisses gegen sein Quellmodell messen</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a model or a project</source>
        <translation>Ein Modell oder ein Projekt öffnen</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>Beispiel&amp;modell öffnen</translation>
    </message>
    <message>
        <source>QuantScope %1
A workbench for quantizing ONNX models.

It uses ONNX Runtime %2, Qt %3, QCustomPlot and Graphviz.
This window is free software under the GNU GPL, version 3 or later.</source>
        <translation>QuantScope %1
Eine Werkbank zum Quantisieren von ONNX-Modellen.

Sie verwendet ONNX Runtime %2, Qt %3, QCustomPlot und Graphviz.
Dieses Fenster ist freie Software unter der GNU GPL, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>Reset &amp;Choices</source>
        <translation>&amp;Einstellungen zurücksetzen</translation>
    </message>
    <message>
        <source>Reset Choices</source>
        <translation>Einstellungen zurücksetzen</translation>
    </message>
    <message>
        <source>Run the samples, to learn each activation&apos;s range</source>
        <translation>Die Beispiele ausführen, um den Bereich jeder Aktivierung zu ermitteln</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save Statistics…</source>
        <translation>Statistik speichern…</translation>
    </message>
    <message>
        <source>Time the model on this computer or on a device</source>
        <translation>Die Zeit des Modells auf diesem Rechner oder einem Gerät messen</translation>
    </message>
    <message>
        <source>Version %1…</source>
        <translation>Version %1…</translation>
    </message>
    <message>
        <source>Your Own &amp;Runtime…</source>
        <translation>Ihre eigene &amp;Runtime…</translation>
    </message>
</context>
<context>
    <name>qs::ModelPage</name>
    <message numerus="yes">
        <source>%Ln node(s), opset %1</source>
        <translation>
            <numerusform>%Ln Knoten, Opset %1</numerusform>
            <numerusform>%Ln Knoten, Opset %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A dimension that is not fixed counts as 1.</source>
        <translation>Eine nicht feste Dimension zählt als 1.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>MACs, at least</source>
        <translation>MACs, mindestens</translation>
    </message>
    <message>
        <source>Multiply-accumulates of one run.</source>
        <translation>Multiplikationen mit Addition in einem Lauf.</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
</context>
<context>
    <name>qs::NodePage</name>
    <message>
        <source>%1 (%2 of the model)</source>
        <translation>%1 (%2 des Modells)</translation>
    </message>
    <message>
        <source>%1 in ONNX&apos;s Specification</source>
        <translation>%1 in der ONNX-Spezifikation</translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <translation>%L1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Apply to all repeats (%n node(s))</source>
        <translation>
            <numerusform>Auf alle Wiederholungen anwenden (%n Knoten)</numerusform>
            <numerusform>Auf alle Wiederholungen anwenden (%n Knoten)</numerusform>
        </translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Change the Quantization</source>
        <translation>Quantisierung ändern</translation>
    </message>
    <message>
        <source>Copy the Name</source>
        <translation>Namen kopieren</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation>In Float lassen</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>Rule “%1”: %2</source>
        <translation>Regel „%1“: %2</translation>
    </message>
    <message>
        <source>Shows the planned result, in which each node can be changed.</source>
        <translation>Zeigt das geplante Ergebnis, in dem sich jeder Knoten ändern lässt.</translation>
    </message>
    <message>
        <source>The Operator&apos;s Documentation</source>
        <translation>Dokumentation des Operators</translation>
    </message>
    <message>
        <source>The plan keeps it in float.</source>
        <translation>Der Plan lässt ihn in Float.</translation>
    </message>
    <message>
        <source>Weights in the file</source>
        <translation>Gewichte in der Datei</translation>
    </message>
    <message>
        <source>What the runtime did: %1</source>
        <translation>Was die Runtime tat: %1</translation>
    </message>
</context>
<context>
    <name>qs::NodeTableModel</name>
    <message>
        <source>#</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Size in file</source>
        <translation>In Datei</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
</context>
<context>
    <name>qs::NodesPane</name>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Absorbed nodes too</source>
        <translation>Auch absorbierte</translation>
    </message>
    <message>
        <source>Edit Selected</source>
        <translation>Auswahl bearbeiten</translation>
    </message>
    <message>
        <source>Filter by name, operator, status or type</source>
        <translation>Nach Name, Operator, Status oder Typ filtern</translation>
    </message>
    <message>
        <source>No node matches</source>
        <translation>Kein Knoten passt</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>The nodes are listed once the model has been checked against the target.</source>
        <translation>Die Knoten erscheinen, sobald das Modell gegen das Ziel geprüft ist.</translation>
    </message>
</context>
<context>
    <name>qs::OutlinePane</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Finds names, operators, tensors and statuses. To look in only one of them, write name:, op:, tensor: or status: before a word.</source>
        <translation>Findet Namen, Operatoren, Tensoren und Status. Um nur in einem davon zu suchen, schreiben Sie name:, op:, tensor: oder status: vor ein Wort.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nichts passt</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Search the graph</source>
        <translation>Im Graphen suchen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Try part of a name, an operator such as Conv, or a status such as fallback.</source>
        <translation>Versuchen Sie einen Teil eines Namens, einen Operator wie Conv oder einen Status wie fallback.</translation>
    </message>
</context>
<context>
    <name>qs::Panes</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation>Befunde (%L1)</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
</context>
<context>
    <name>qs::Plot</name>
    <message>
        <source>A plot can be saved as .png, .svg, .pdf or .csv.</source>
        <translation>Ein Diagramm lässt sich als .png, .svg, .pdf oder .csv speichern.</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Export Plot…</source>
        <translation>Diagramm exportieren…</translation>
    </message>
    <message>
        <source>Picture or table (*.png *.svg *.pdf *.csv)</source>
        <translation>Bild oder Tabelle (*.png *.svg *.pdf *.csv)</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle zeigen</translation>
    </message>
</context>
<context>
    <name>qs::PortsDialog</name>
    <message>
        <source>Channels last</source>
        <translation>Kanäle zuletzt</translation>
    </message>
    <message>
        <source>In a shape, a number sets a size and a word frees it. Each change is checked by running the model before and after.</source>
        <translation>In einer Form legt eine Zahl eine Größe fest, und ein Wort gibt sie frei. Jede Änderung wird geprüft, indem das Modell vorher und nachher läuft.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>Inputs and Outputs</source>
        <translation>Eingänge und Ausgänge</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>Name von %1</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Shape of %1</source>
        <translation>Form von %1</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>Typ von %1</translation>
    </message>
    <message>
        <source>With uint8, the model takes pixels from 0 to 255 and does the preprocessing itself.</source>
        <translation>Mit uint8 nimmt das Modell Pixel von 0 bis 255 an und übernimmt die Vorverarbeitung selbst.</translation>
    </message>
    <message>
        <source>uint8, with the data&apos;s preprocessing</source>
        <translation>uint8, mit der Vorverarbeitung der Daten</translation>
    </message>
    <message>
        <source>uint8, with the preset “%1”</source>
        <translation>uint8, mit der Vorlage „%1“</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n dimension(s). Set them apart with commas.</source>
        <translation>
            <numerusform>„%1“ hat %n Dimension. Trennen Sie sie mit Kommas.</numerusform>
            <numerusform>„%1“ hat %n Dimensionen. Trennen Sie sie mit Kommas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qs::PreprocessingForm</name>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>255, or 1 for an integer input</source>
        <translation>255, oder 1 bei ganzzahligem Eingang</translation>
    </message>
    <message>
        <source>All inputs</source>
        <translation>Alle Eingänge</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Channel order</source>
        <translation>Kanalreihenfolge</translation>
    </message>
    <message>
        <source>Crop the centre</source>
        <translation>Mitte ausschneiden</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Divide by std</source>
        <translation>Durch Std.-Abw. teilen</translation>
    </message>
    <message>
        <source>Divide pixels by</source>
        <translation>Pixel teilen durch</translation>
    </message>
    <message>
        <source>From the model</source>
        <translation>Aus dem Modell</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>Letterbox</translation>
    </message>
    <message>
        <source>Letterbox at the top left</source>
        <translation>Letterbox oben links</translation>
    </message>
    <message>
        <source>Mean of channel %1</source>
        <translation>Mittelwert von Kanal %1</translation>
    </message>
    <message>
        <source>Order, layout</source>
        <translation>Reihenfolge, Layout</translation>
    </message>
    <message>
        <source>Part that the crop keeps</source>
        <translation>Anteil, den der Zuschnitt behält</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Standard deviation of channel %1</source>
        <translation>Standardabweichung von Kanal %1</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Subtract mean</source>
        <translation>Mittelwert abziehen</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Width, height</source>
        <translation>Breite, Höhe</translation>
    </message>
</context>
<context>
    <name>qs::ProfileController</name>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>Gemessene Zeit</translation>
    </message>
    <message>
        <source>Until the model is calibrated, only the float model can be profiled.</source>
        <translation>Bis das Modell kalibriert ist, lässt sich nur das Float-Modell messen.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
</context>
<context>
    <name>qs::ProfilePane</name>
    <message>
        <source>A provider option or a session entry: KEY for 0 and 1, or KEY=A,B</source>
        <translation>Eine Provider-Option oder ein Sitzungseintrag: KEY für 0 und 1, oder KEY=A,B</translation>
    </message>
    <message>
        <source>Choose a device and press Run to see where the time goes, or import a profile that ONNX Runtime wrote.</source>
        <translation>Wählen Sie ein Gerät und drücken Sie „Starten“, um zu sehen, wo die Zeit bleibt, oder importieren Sie ein von ONNX Runtime geschriebenes Profil.</translation>
    </message>
    <message>
        <source>Choose the Other Model</source>
        <translation>Das andere Modell wählen</translation>
    </message>
    <message>
        <source>Compare an Option</source>
        <translation>Eine Option vergleichen</translation>
    </message>
    <message>
        <source>Earlier recipe</source>
        <translation>Früheres Rezept</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>Import a Profile</source>
        <translation>Profil importieren</translation>
    </message>
    <message>
        <source>Importing a profile</source>
        <translation>Profil wird importiert</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>Noch nicht gemessen</translation>
    </message>
    <message>
        <source>ONNX Runtime profiles and saved runs (*.json)</source>
        <translation>ONNX-Runtime-Profile und gespeicherte Läufe (*.json)</translation>
    </message>
    <message>
        <source>Opened model</source>
        <translation>Geöffnetes Modell</translation>
    </message>
    <message>
        <source>Profiling</source>
        <translation>Zeit wird gemessen</translation>
    </message>
    <message>
        <source>Quantized</source>
        <translation>Quantisiert</translation>
    </message>
    <message>
        <source>This recipe</source>
        <translation>Dieses Rezept</translation>
    </message>
</context>
<context>
    <name>qs::RecipePage</name>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>A rule chooses for all nodes of an operator, a name pattern or a group. Later rules win.</source>
        <translation>Eine Regel gilt für alle Knoten eines Operators, eines Namensmusters oder einer Gruppe. Spätere Regeln gewinnen.</translation>
    </message>
    <message>
        <source>Accuracy recovery</source>
        <translation>Rückgewinnung der Genauigkeit</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Add Rule…</source>
        <translation>Regel hinzufügen…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Change Size Limit</source>
        <translation>Größengrenze ändern</translation>
    </message>
    <message>
        <source>Edit Rule</source>
        <translation>Regel bearbeiten</translation>
    </message>
    <message>
        <source>For all nodes</source>
        <translation>Für alle Knoten</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>Regel verschieben</translation>
    </message>
    <message>
        <source>Move Rule Up</source>
        <translation>Regel nach oben</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Reset All Overrides</source>
        <translation>Alle Ausnahmen zurücksetzen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Select a node or a tensor to choose for it alone.</source>
        <translation>Wählen Sie einen Knoten oder Tensor, um nur für ihn etwas einzustellen.</translation>
    </message>
    <message>
        <source>Size limit</source>
        <translation>Größengrenze</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Within this size, the 4-bit weights that matter most get 8 bits.</source>
        <translation>Im Rahmen dieser Größe erhalten die wichtigsten 4-Bit-Gewichte 8 Bit.</translation>
    </message>
</context>
<context>
    <name>qs::ReportController</name>
    <message>
        <source>Export a Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Its commands need the statistics in %1.</source>
        <translation>Seine Befehle brauchen die Statistik in %1.</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
</context>
<context>
    <name>qs::RuleDialog</name>
    <message>
        <source>Any, or a list such as Conv, Gemm</source>
        <translation>Beliebig, oder eine Liste wie Conv, Gemm</translation>
    </message>
    <message>
        <source>Any, or a pattern such as *attention*</source>
        <translation>Beliebig, oder ein Muster wie *attention*</translation>
    </message>
    <message>
        <source>Any, or a scope such as /encoder/layer.0</source>
        <translation>Beliebig, oder ein Namensraum wie /encoder/layer.0</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Einstellen</translation>
    </message>
    <message>
        <source>For the nodes with</source>
        <translation>Für die Knoten mit</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message numerus="yes">
        <source>Matches %Ln node(s)</source>
        <translation>
            <numerusform>Passt zu %Ln Knoten</numerusform>
            <numerusform>Passt zu %Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
</context>
<context>
    <name>qs::RunList</name>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>Discard %Ln run(s)? This cannot be undone.</source>
        <translation>
            <numerusform>%Ln Lauf verwerfen? Das lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>%Ln Läufe verwerfen? Das lässt sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV exportieren</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>Export Trace</source>
        <translation>Trace exportieren</translation>
    </message>
    <message>
        <source>Export Trace for Perfetto…</source>
        <translation>Trace für Perfetto exportieren…</translation>
    </message>
    <message>
        <source>Export, Rename or Remove</source>
        <translation>Exportieren, umbenennen oder entfernen</translation>
    </message>
    <message>
        <source>Import a Profile…</source>
        <translation>Profil importieren…</translation>
    </message>
    <message>
        <source>Median (ms)</source>
        <translation>Median (ms)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove Runs</source>
        <translation>Läufe entfernen</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>Lauf umbenennen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Runs (*.json)</source>
        <translation>Läufe (*.json)</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>Lauf speichern</translation>
    </message>
    <message>
        <source>Save Run…</source>
        <translation>Lauf speichern…</translation>
    </message>
    <message>
        <source>Traces (*.json)</source>
        <translation>Traces (*.json)</translation>
    </message>
</context>
<context>
    <name>qs::RunSetup</name>
    <message>
        <source>%1 off and on</source>
        <translation>%1 aus und ein</translation>
    </message>
    <message>
        <source>&amp;Provider options</source>
        <translation>&amp;Provider-Optionen</translation>
    </message>
    <message>
        <source>&amp;Threads</source>
        <translation>&amp;Threads</translation>
    </message>
    <message>
        <source>&amp;Warm-up runs</source>
        <translation>&amp;Aufwärmläufe</translation>
    </message>
    <message>
        <source>Add a device…</source>
        <translation>Gerät hinzufügen…</translation>
    </message>
    <message>
        <source>An option off and on…</source>
        <translation>Eine Option aus und ein…</translation>
    </message>
    <message>
        <source>As many as fit in three seconds</source>
        <translation>So viele, wie in drei Sekunden passen</translation>
    </message>
    <message>
        <source>As the runtime chooses</source>
        <translation>Wie die Runtime wählt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Compare the outputs with this computer&apos;s</source>
        <translation>Die Ausgänge mit denen dieses Rechners vergleichen</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Devices…</source>
        <translation>Geräte…</translation>
    </message>
    <message>
        <source>Execution provider</source>
        <translation>Execution Provider</translation>
    </message>
    <message>
        <source>Float and quantized</source>
        <translation>Float und quantisiert</translation>
    </message>
    <message>
        <source>If they differ, find the first tensor that does</source>
        <translation>Bei Abweichung den ersten abweichenden Tensor finden</translation>
    </message>
    <message>
        <source>KEY=VALUE, one on each line; “session.” entries too</source>
        <translation>KEY=VALUE, eine je Zeile; auch „session.“-Einträge</translation>
    </message>
    <message>
        <source>Profiling Options</source>
        <translation>Messoptionen</translation>
    </message>
    <message>
        <source>Profiling Options…</source>
        <translation>Messoptionen…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>The last profiled recipe and this one</source>
        <translation>Das zuletzt gemessene Rezept und dieses</translation>
    </message>
    <message>
        <source>The opened model</source>
        <translation>Das geöffnete Modell</translation>
    </message>
    <message>
        <source>The opened model and another file…</source>
        <translation>Das geöffnete Modell und eine andere Datei…</translation>
    </message>
    <message>
        <source>The quantized model</source>
        <translation>Das quantisierte Modell</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Timed &amp;runs</source>
        <translation>&amp;Gemessene Läufe</translation>
    </message>
    <message>
        <source>Timeout in &amp;seconds</source>
        <translation>Frist in &amp;Sekunden</translation>
    </message>
    <message>
        <source>What to run</source>
        <translation>Was laufen soll</translation>
    </message>
    <message>
        <source>“%1” is not an option. Write KEY=VALUE.</source>
        <translation>„%1“ ist keine Option. Schreiben Sie KEY=VALUE.</translation>
    </message>
</context>
<context>
    <name>qs::RunView</name>
    <message>
        <source>%1 (added)</source>
        <translation>%1 (hinzugefügt)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>Provider and work</source>
        <translation>Provider und Arbeit</translation>
    </message>
    <message>
        <source>Ran as</source>
        <translation>Lief als</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>This is a single run, slowed by tracing, so its times are noisy. Summary and Nodes draw on all runs.</source>
        <translation>Dies ist ein einzelner, durch die Aufzeichnung gebremster Lauf, daher schwanken seine Zeiten. Übersicht und Knoten beruhen auf allen Läufen.</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Zeit (ms)</translation>
    </message>
    <message>
        <source>Time by node</source>
        <translation>Zeit je Knoten</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>“%1” is the runtime&apos;s own: no node of the model stands for it.</source>
        <translation>„%1“ stammt von der Runtime selbst: Kein Knoten des Modells steht dafür.</translation>
    </message>
</context>
<context>
    <name>qs::SampleCanvas</name>
    <message>
        <source>Float and quantized on the sample</source>
        <translation>Float und quantisiert auf dem Beispiel</translation>
    </message>
</context>
<context>
    <name>qs::SampleList</name>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>How far the answer is from float&apos;s, on a scale of the task&apos;s own. Zero is equal.</source>
        <translation>Wie weit die Antwort von der des Float-Modells entfernt ist, in einem eigenen Maß der Aufgabe. Null heißt gleich.</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Schlechteste zuerst</translation>
    </message>
</context>
<context>
    <name>qs::SamplePreview</name>
    <message>
        <source>As the model sees it</source>
        <translation>Wie das Modell es sieht</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>Nächstes Beispiel</translation>
    </message>
    <message>
        <source>Previous sample</source>
        <translation>Voriges Beispiel</translation>
    </message>
    <message numerus="yes">
        <source>The first of %Ln step(s):</source>
        <translation>
            <numerusform>Der erste von %Ln Schritt:</numerusform>
            <numerusform>Der erste von %Ln Schritten:</numerusform>
        </translation>
    </message>
    <message>
        <source>The sample as the model sees it</source>
        <translation>Das Beispiel, wie das Modell es sieht</translation>
    </message>
</context>
<context>
    <name>qs::SamplesPane</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Compare Again</source>
        <translation>Erneut vergleichen</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Enlarge the sample</source>
        <translation>Das Beispiel vergrößern</translation>
    </message>
    <message>
        <source>Load Them</source>
        <translation>Modelle laden</translation>
    </message>
    <message>
        <source>Loading the models</source>
        <translation>Modelle werden geladen</translation>
    </message>
    <message>
        <source>Loading the models…</source>
        <translation>Modelle werden geladen…</translation>
    </message>
    <message>
        <source>Not compared yet</source>
        <translation>Noch nicht verglichen</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Samples, the worst first</source>
        <translation>Beispiele, die schlechtesten zuerst</translation>
    </message>
    <message>
        <source>See the boxes, masks or classes of the float and the quantized model side by side, on the samples where they differ most.</source>
        <translation>Sehen Sie die Boxen, Masken oder Klassen des Float-Modells und des quantisierten Modells nebeneinander, auf den Beispielen mit den größten Unterschieden.</translation>
    </message>
    <message>
        <source>Show the labels too</source>
        <translation>Auch die Labels zeigen</translation>
    </message>
    <message>
        <source>The comparison is out of date</source>
        <translation>Der Vergleich ist veraltet</translation>
    </message>
    <message>
        <source>The models are not loaded</source>
        <translation>Die Modelle sind nicht geladen</translation>
    </message>
    <message>
        <source>The project has changed since, so its answers cannot be shown.</source>
        <translation>Das Projekt hat sich seither geändert, daher lassen sich die Antworten nicht zeigen.</translation>
    </message>
    <message>
        <source>The sample cannot be shown</source>
        <translation>Das Beispiel lässt sich nicht zeigen</translation>
    </message>
    <message>
        <source>These answers are from before your last change.</source>
        <translation>Diese Antworten stammen von vor Ihrer letzten Änderung.</translation>
    </message>
</context>
<context>
    <name>qs::ScoringForm</name>
    <message>
        <source>Choose a head file…</source>
        <translation>Kopfdatei wählen…</translation>
    </message>
    <message>
        <source>Choose the class map…</source>
        <translation>Klassenzuordnung wählen…</translation>
    </message>
    <message>
        <source>Choose the class names…</source>
        <translation>Klassennamen wählen…</translation>
    </message>
    <message>
        <source>Class map</source>
        <translation>Klassenzuordnung</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>Klassennamen</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Guessed: %1</source>
        <translation>Vermutet: %1</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Heads (*.json)</source>
        <translation>Köpfe (*.json)</translation>
    </message>
    <message>
        <source>How a detector&apos;s outputs become boxes.</source>
        <translation>Wie aus den Ausgaben eines Detektors Boxen werden.</translation>
    </message>
    <message>
        <source>Optional: a command that prints a score</source>
        <translation>Optional: ein Befehl, der einen Score ausgibt</translation>
    </message>
    <message>
        <source>Optional: from the labels&apos; classes to the model&apos;s</source>
        <translation>Optional: von den Klassen der Labels zu denen des Modells</translation>
    </message>
    <message>
        <source>Optional: one on each line</source>
        <translation>Optional: einer je Zeile</translation>
    </message>
    <message>
        <source>Outputs that count</source>
        <translation>Ausgänge, die zählen</translation>
    </message>
    <message>
        <source>Run this command on this computer</source>
        <translation>Diesen Befehl auf diesem Rechner ausführen</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Text (*.txt *.csv *.tsv *.names);;All files (*)</source>
        <translation>Text (*.txt *.csv *.tsv *.names);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>With none ticked, all outputs count but those that carry state.</source>
        <translation>Ist keiner ausgewählt, zählen alle Ausgänge außer denen, die einen Zustand weitergeben.</translation>
    </message>
    <message>
        <source>Your metric</source>
        <translation>Ihre Metrik</translation>
    </message>
</context>
<context>
    <name>qs::SoundSettingsForm</name>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Choose the encoder…</source>
        <translation>Encoder wählen…</translation>
    </message>
    <message>
        <source>Earlier values</source>
        <translation>Frühere Werte</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX-Modelle (*.onnx)</translation>
    </message>
    <message>
        <source>Sample rate</source>
        <translation>Abtastrate</translation>
    </message>
    <message>
        <source>The model takes</source>
        <translation>Das Modell nimmt</translation>
    </message>
    <message>
        <source>Values of a frame</source>
        <translation>Werte eines Frames</translation>
    </message>
    <message>
        <source>encoder_model.onnx beside the model</source>
        <translation>encoder_model.onnx neben dem Modell</translation>
    </message>
</context>
<context>
    <name>qs::SourceForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic takes all samples, or about 12,000 tokens of running text.</source>
        <translation>Automatisch nimmt alle Beispiele, oder etwa 12.000 Token Fließtext.</translation>
    </message>
    <message>
        <source>Choose a file of labels…</source>
        <translation>Datei mit Labels wählen…</translation>
    </message>
    <message>
        <source>Choose a folder of YOLO files or masks…</source>
        <translation>Ordner mit YOLO-Dateien oder Masken wählen…</translation>
    </message>
    <message>
        <source>Choose one file…</source>
        <translation>Eine Datei wählen…</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Folder or file</source>
        <translation>Ordner oder Datei</translation>
    </message>
    <message>
        <source>Images, text, sound, .npy, .npz or test_data_set folders</source>
        <translation>Bilder, Text, Ton, .npy, .npz oder test_data_set-Ordner</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Labels (*.csv *.tsv *.txt *.json);;All files (*)</source>
        <translation>Labels (*.csv *.tsv *.txt *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Optional: a table, COCO JSON, YOLO files or masks</source>
        <translation>Optional: eine Tabelle, COCO-JSON, YOLO-Dateien oder Masken</translation>
    </message>
    <message>
        <source>Text and sound (*.txt *.jsonl *.csv *.tsv *.wav *.flac *.ogg *.opus *.mp3 *.aiff);;All files (*)</source>
        <translation>Text und Ton (*.txt *.jsonl *.csv *.tsv *.wav *.flac *.ogg *.opus *.mp3 *.aiff);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Use at most</source>
        <translation>Höchstens</translation>
    </message>
</context>
<context>
    <name>qs::StartPage</name>
    <message>
        <source>A small image classifier, with its data</source>
        <translation>Ein kleiner Bildklassifikator mit seinen Daten</translation>
    </message>
    <message>
        <source>Discard This Work</source>
        <translation>Diese Arbeit verwerfen</translation>
    </message>
    <message>
        <source>Discard the unsaved work on %1? This is its only copy.</source>
        <translation>Die ungespeicherte Arbeit an %1 verwerfen? Dies ist die einzige Kopie.</translation>
    </message>
    <message>
        <source>Drop an ONNX model here</source>
        <translation>Ein ONNX-Modell hier ablegen</translation>
    </message>
    <message>
        <source>Float or already quantized, or a saved project</source>
        <translation>Float oder schon quantisiert, oder ein gespeichertes Projekt</translation>
    </message>
    <message>
        <source>Models and projects that you open are listed here.</source>
        <translation>Hier erscheinen die Modelle und Projekte, die Sie öffnen.</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>Neu hier?</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Recover unsaved work on %1</source>
        <translation>Nicht gespeicherte Arbeit an %1 wiederherstellen</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Beispielmodell ausprobieren</translation>
    </message>
</context>
<context>
    <name>qs::StateForm</name>
    <message numerus="yes">
        <source>%Ln cache(s) of keys and values go from step to step.</source>
        <translation>
            <numerusform>%Ln Cache mit Schlüsseln und Werten geht von Schritt zu Schritt.</numerusform>
            <numerusform>%Ln Caches mit Schlüsseln und Werten gehen von Schritt zu Schritt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each array has a leading axis of steps</source>
        <translation>Jedes Array hat vorn eine Achse der Schritte</translation>
    </message>
    <message>
        <source>From the data</source>
        <translation>Aus den Daten</translation>
    </message>
    <message>
        <source>Guessed: %1</source>
        <translation>Vermutet: %1</translation>
    </message>
    <message>
        <source>State starts empty or at zero, and each model gets its own back.</source>
        <translation>Der Zustand beginnt leer oder bei null, und jedes Modell erhält seinen eigenen zurück.</translation>
    </message>
</context>
<context>
    <name>qs::SummaryBar</name>
    <message>
        <source>%1 integer</source>
        <translation>%1 ganzzahlig</translation>
    </message>
    <message>
        <source>%1 ms, %2× faster</source>
        <translation>%1 ms, %2× schneller</translation>
    </message>
    <message>
        <source>%1 ms, %2× slower</source>
        <translation>%1 ms, %2× langsamer</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>File as it is</source>
        <translation>Datei, wie sie ist</translation>
    </message>
    <message>
        <source>From the target&apos;s rules. Verify asks the real runtime.</source>
        <translation>Nach den Regeln des Ziels. „Verifizieren“ fragt die echte Runtime.</translation>
    </message>
    <message>
        <source>May compute wrongly</source>
        <translation>Rechnet womöglich falsch</translation>
    </message>
    <message>
        <source>Measured on one thread of this computer, in turns with the source, which takes %1 ms.</source>
        <translation>Mit einem Thread auf diesem Rechner gemessen, abwechselnd mit dem Quellmodell, das %1 ms braucht.</translation>
    </message>
    <message>
        <source>Planned result</source>
        <translation>Geplantes Ergebnis</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verifiziert</translation>
    </message>
    <message>
        <source>What the target would do with the model once it is quantized by your recipe.</source>
        <translation>Was das Ziel mit dem Modell täte, sobald es nach Ihrem Rezept quantisiert ist.</translation>
    </message>
    <message>
        <source>What the target would do with the opened file and its fixes.</source>
        <translation>Was das Ziel mit der geöffneten Datei und ihren Korrekturen täte.</translation>
    </message>
</context>
<context>
    <name>qs::TargetMatrix</name>
    <message>
        <source>Check Again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Checking all targets</source>
        <translation>Alle Ziele werden geprüft</translation>
    </message>
    <message>
        <source>Conversions</source>
        <translation>Umwandlungen</translation>
    </message>
    <message>
        <source>Costliest finding</source>
        <translation>Teuerster Befund</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Fallback</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>Integer MACs</source>
        <translation>Ganzzahlige MACs</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The model is checked against every target here.</source>
        <translation>Hier wird das Modell gegen jedes Ziel geprüft.</translation>
    </message>
    <message>
        <source>Worst nodes</source>
        <translation>Schlechteste Knoten</translation>
    </message>
</context>
<context>
    <name>qs::TargetPicker</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>Load a Target File</source>
        <translation>Zieldatei laden</translation>
    </message>
    <message>
        <source>Load a Target File…</source>
        <translation>Zieldatei laden…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Release number</source>
        <translation>Versionsnummer</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Target Options</source>
        <translation>Optionen des Ziels</translation>
    </message>
    <message>
        <source>Targets (*.json)</source>
        <translation>Ziele (*.json)</translation>
    </message>
</context>
<context>
    <name>qs::TensorPage</name>
    <message>
        <source>A range needs two numbers, the lesser one first.</source>
        <translation>Ein Bereich braucht zwei Zahlen, die kleinere zuerst.</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Blocks of %1 along axis %2</source>
        <translation>Blöcke zu %1 entlang Achse %2</translation>
    </message>
    <message>
        <source>Change Tensor</source>
        <translation>Tensor ändern</translation>
    </message>
    <message>
        <source>Each channel is rescaled before it is quantized.</source>
        <translation>Jeder Kanal wird vor dem Quantisieren umskaliert.</translation>
    </message>
    <message>
        <source>Equalized</source>
        <translation>Ausgeglichen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Greatest value</source>
        <translation>Größter Wert</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Least value</source>
        <translation>Kleinster Wert</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Not calibrated yet</source>
        <translation>Noch nicht kalibriert</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Planned type</source>
        <translation>Geplanter Typ</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset Tensor</source>
        <translation>Tensor zurücksetzen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>Set Range</source>
        <translation>Bereich setzen</translation>
    </message>
    <message>
        <source>Shared with</source>
        <translation>Geteilt mit</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Gespeichert als</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>Nullpunkt</translation>
    </message>
</context>
<context>
    <name>qs::TensorPane</name>
    <message>
        <source>%1: %2 to %3, for a predicted %4</source>
        <translation>%1: %2 bis %3, vorhergesagt %4</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>Clipping error</source>
        <translation>Abschneidefehler</translation>
    </message>
    <message>
        <source>Counts on a logarithmic scale</source>
        <translation>Häufigkeiten logarithmisch</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Export the plot as a picture or CSV</source>
        <translation>Das Diagramm als Bild oder CSV exportieren</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Not quantized</source>
        <translation>Nicht quantisiert</translation>
    </message>
    <message>
        <source>Of this tensor alone, from its histogram.</source>
        <translation>Nur dieses Tensors, aus seinem Histogramm.</translation>
    </message>
    <message>
        <source>Predicted SQNR</source>
        <translation>Vorhergesagtes SQNR</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Reset the range</source>
        <translation>Bereich zurücksetzen</translation>
    </message>
    <message>
        <source>Root mean square, over all values.</source>
        <translation>Quadratisches Mittel über alle Werte.</translation>
    </message>
    <message>
        <source>Rounding error</source>
        <translation>Rundungsfehler</translation>
    </message>
    <message>
        <source>Shares the range of %1</source>
        <translation>Teilt den Bereich von %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>The histogram of all values</source>
        <translation>Das Histogramm aller Werte</translation>
    </message>
    <message>
        <source>The range and the mean of each channel</source>
        <translation>Bereich und Mittelwert jedes Kanals</translation>
    </message>
    <message>
        <source>The scale. Zoom in on the plot to see each step.</source>
        <translation>Die Skala. Vergrößern Sie das Diagramm, um jede Stufe zu sehen.</translation>
    </message>
    <message>
        <source>The share of values outside the range.</source>
        <translation>Der Anteil der Werte außerhalb des Bereichs.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>What the quantized type can represent.</source>
        <translation>Was der quantisierte Typ darstellen kann.</translation>
    </message>
</context>
<context>
    <name>qs::TextForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Choose the tokenizer…</source>
        <translation>Tokenizer wählen…</translation>
    </message>
    <message>
        <source>Column of the class</source>
        <translation>Spalte der Klasse</translation>
    </message>
    <message>
        <source>Column of the text</source>
        <translation>Spalte des Textes</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Most tokens</source>
        <translation>Höchstzahl der Token</translation>
    </message>
    <message>
        <source>Tokenizer</source>
        <translation>Tokenizer</translation>
    </message>
    <message>
        <source>Tokenizers (*.json)</source>
        <translation>Tokenizer (*.json)</translation>
    </message>
    <message>
        <source>tokenizer.json beside the model</source>
        <translation>tokenizer.json neben dem Modell</translation>
    </message>
</context>
<context>
    <name>qs::Timeline</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1: %2, %3 ms</source>
        <translation>%1: %2, %3 ms</translation>
    </message>
    <message>
        <source>The wheel zooms, dragging pans, and a double click shows all.</source>
        <translation>Das Mausrad zoomt, Ziehen verschiebt, und ein Doppelklick zeigt alles.</translation>
    </message>
    <message>
        <source>Timeline of one inference</source>
        <translation>Zeitleiste einer Inferenz</translation>
    </message>
</context>
<context>
    <name>qs::TradeOffPlot</name>
    <message>
        <source>Goal</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Trade-off curve</source>
        <translation>Abwägungskurve</translation>
    </message>
</context>
<context>
    <name>qs::TuneController</name>
    <message>
        <source>Apply Tuned Mix</source>
        <translation>Abgestimmte Mischung anwenden</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Abstimmen</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Abstimmen</translation>
    </message>
</context>
<context>
    <name>qs::TunePane</name>
    <message>
        <source> dB</source>
        <translation> dB</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> Pkt.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>After this long, tuning gives the best that it has found.</source>
        <translation>Nach dieser Zeit liefert das Abstimmen das beste gefundene Ergebnis.</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>Fehleranteil</translation>
    </message>
    <message>
        <source>Click a point to go back to its recipe.</source>
        <translation>Ein Klick auf einen Punkt kehrt zu dessen Rezept zurück.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Am schnellsten</translation>
    </message>
    <message>
        <source>Fewest wide MACs</source>
        <translation>Wenigste breite MACs</translation>
    </message>
    <message>
        <source>Find the Best Mix</source>
        <translation>Beste Mischung finden</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>In points of the task&apos;s score. Without labels, float&apos;s own answers are the labels.</source>
        <translation>In Punkten des Scores der Aufgabe. Ohne Labels dienen die Antworten des Float-Modells als Labels.</translation>
    </message>
    <message>
        <source>Its share of the error at the outputs, before tuning.</source>
        <translation>Ihr Anteil am Fehler an den Ausgängen, vor dem Abstimmen.</translation>
    </message>
    <message>
        <source>Layers by sensitivity</source>
        <translation>Schichten nach Empfindlichkeit</translation>
    </message>
    <message>
        <source>Layers most to blame</source>
        <translation>Schichten mit dem größten Fehleranteil</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Not tuned yet</source>
        <translation>Noch nicht abgestimmt</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>Of the worst output, against the float model.</source>
        <translation>Des schlechtesten Ausgangs, gegenüber dem Float-Modell.</translation>
    </message>
    <message>
        <source>SQNR (dB)</source>
        <translation>SQNR (dB)</translation>
    </message>
    <message>
        <source>SQNR at least</source>
        <translation>SQNR mindestens</translation>
    </message>
    <message>
        <source>Score drops at most</source>
        <translation>Score sinkt höchstens um</translation>
    </message>
    <message>
        <source>Smallest file</source>
        <translation>Kleinste Datei</translation>
    </message>
    <message>
        <source>The curve is out of date</source>
        <translation>Die Kurve ist veraltet</translation>
    </message>
    <message>
        <source>The layers are ranked by blame, and mixes of them are measured.</source>
        <translation>Die Schichten werden nach Fehleranteil geordnet, und Mischungen daraus werden gemessen.</translation>
    </message>
    <message>
        <source>The model, the target or the data have changed since it was measured.</source>
        <translation>Das Modell, das Ziel oder die Daten haben sich seit der Messung geändert.</translation>
    </message>
    <message>
        <source>The recipe has changed since</source>
        <translation>Das Rezept hat sich seither geändert</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Tuning finds the layers that lose most accuracy and gives them a wider type, until your goal is met. It adds no fallback on the target.</source>
        <translation>Das Abstimmen findet die Schichten, die am meisten Genauigkeit verlieren, und gibt ihnen einen breiteren Typ, bis Ihre Vorgabe erfüllt ist. Es fügt auf dem Ziel keinen Fallback hinzu.</translation>
    </message>
    <message>
        <source>Tuning…</source>
        <translation>Abstimmen…</translation>
    </message>
</context>
<context>
    <name>qs::WeightMaps</name>
    <message>
        <source>A row for each index of the first axis. Blue is negative and orange positive, up to the value below each map.</source>
        <translation>Eine Zeile je Index der ersten Achse. Blau ist negativ und Orange positiv, bis zu dem Wert unter jeder Karte.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Quantized</source>
        <translation>Quantisiert</translation>
    </message>
</context>
<context>
    <name>qs::WeightsView</name>
    <message>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Export .npy…</source>
        <translation>.npy exportieren…</translation>
    </message>
    <message>
        <source>Export Values</source>
        <translation>Werte exportieren</translation>
    </message>
    <message>
        <source>Exporting values</source>
        <translation>Werte werden exportiert</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>Nicht endlich</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy-Arrays (*.npy)</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>von %L1</translation>
    </message>
</context>
<context>
    <name>qs::WorkflowBar</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 as float</source>
        <translation>%1 wie Float</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) rejected</source>
        <translation>
            <numerusform>%Ln Knoten abgelehnt</numerusform>
            <numerusform>%Ln Knoten abgelehnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln override(s)</source>
        <translation>
            <numerusform>%Ln Ausnahme</numerusform>
            <numerusform>%Ln Ausnahmen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s)</source>
        <translation>
            <numerusform>%Ln Beispiel</numerusform>
            <numerusform>%Ln Beispiele</numerusform>
        </translation>
    </message>
    <message>
        <source>An ONNX model</source>
        <translation>Ein ONNX-Modell</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Choose samples</source>
        <translation>Beispiele wählen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Find the ranges</source>
        <translation>Bereiche finden</translation>
    </message>
    <message>
        <source>Hardly smaller</source>
        <translation>Kaum kleiner</translation>
    </message>
    <message>
        <source>Imported ranges</source>
        <translation>Importierte Bereiche</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Nicht nötig</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Zeitprofil</translation>
    </message>
    <message>
        <source>SQNR %1</source>
        <translation>SQNR %1</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Abstimmen</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>Arbeitsablauf</translation>
    </message>
</context>
</TS>
