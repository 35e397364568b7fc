<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>QuantScope</name>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>%1 G</source>
        <translation>%1 G</translation>
    </message>
    <message>
        <source>%1 M</source>
        <translation>%1 M</translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 MAC</translation>
    </message>
    <message>
        <source>%1 See “quantscope-cli %2 --help”.</source>
        <translation>%1 请参阅“quantscope-cli %2 --help”。</translation>
    </message>
    <message>
        <source>%1 The inputs were made up; give a real sample as data to check the file with.</source>
        <translation>%1 输入是随机生成的；请提供真实样本作为数据来检查该文件。</translation>
    </message>
    <message>
        <source>%1 The source model fails too, so the cause is in that model, or in the sample.</source>
        <translation>%1 源模型同样失败，因此原因在该模型或样本中。</translation>
    </message>
    <message>
        <source>%1 The source model runs, so the new form is the cause. Diagnose it for ort-cpu to find the node, or choose other types or another format.</source>
        <translation>%1 源模型可以运行，因此原因在于新的形式。请针对 ort-cpu 进行诊断以找出该节点，或选择其他类型或格式。</translation>
    </message>
    <message>
        <source>%1 The source model runs, so this form of “%2” is the cause. Keep that node in float.</source>
        <translation>%1 源模型可以运行，因此原因在于“%2”的这种形式。请让该节点保持浮点。</translation>
    </message>
    <message>
        <source>%1 activations</source>
        <translation>%1 激活</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>%1 broadcasts only the second operand of a %2, and here the first is the smaller.</source>
        <translation>%1 只广播 %2 的第二个操作数，而此处较小的是第一个。</translation>
    </message>
    <message>
        <source>%1 cannot broadcast %2 against %3 in a %4.</source>
        <translation>%1 无法在 %4 中对 %2 与 %3 进行广播。</translation>
    </message>
    <message>
        <source>%1 cannot convert between float and %2.</source>
        <translation>%1 无法在浮点与 %2 之间转换。</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>%1 computes in float16. What stays in float is written as float32; inputs and outputs keep their types.</source>
        <translation>%1 以 float16 计算。保持浮点的部分写为 float32；输入和输出保持原有类型。</translation>
    </message>
    <message>
        <source>%1 computes this %2 in float: %3.</source>
        <translation>%1 以浮点计算此 %2：%3。</translation>
    </message>
    <message>
        <source>%1 confirms %2 verdicts, contradicts %3 and says nothing of %4.</source>
        <translation>%1 证实了 %2 项判定，否定了 %3 项，另有 %4 项未作说明。</translation>
    </message>
    <message>
        <source>%1 converted or copied</source>
        <translation>转换或复制 %1</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>%1 data</source>
        <translation>%1 数据</translation>
    </message>
    <message>
        <source>%1 documents no int4 blocks of %2.</source>
        <translation>%1 的文档中没有大小为 %2 的 int4 块。</translation>
    </message>
    <message>
        <source>%1 does not fuse Q and DQ nodes with this %2; only the QOperator form becomes an Int8 layer.</source>
        <translation>%1 不会将 Q 和 DQ 节点与此 %2 融合；只有 QOperator 形式会成为 Int8 层。</translation>
    </message>
    <message>
        <source>%1 does not run %2 with these types and this granularity (rule %3).</source>
        <translation>%1 无法以这些类型和此粒度运行 %2（规则 %3）。</translation>
    </message>
    <message>
        <source>%1 does not run the %2 format quantized.</source>
        <translation>%1 不会以量化方式运行 %2 格式。</translation>
    </message>
    <message>
        <source>%1 does not run under ONNX Runtime.</source>
        <translation>%1 不在 ONNX Runtime 下运行。</translation>
    </message>
    <message>
        <source>%1 does not take this %2: %3.</source>
        <translation>%1 不接受此 %2：%3。</translation>
    </message>
    <message>
        <source>%1 fails on a 16-bit QuantizeLinear whose input is also an output of the graph.</source>
        <translation>若 16 位 QuantizeLinear 的输入同时是图的输出，%1 会失败。</translation>
    </message>
    <message>
        <source>%1 fails on this %2: %3.</source>
        <translation>%1 在此 %2 上失败：%3。</translation>
    </message>
    <message>
        <source>%1 fails on “%2” for a reason that no rule knows: %3</source>
        <translation>%1 在“%2”上失败，没有规则能解释其原因：%3</translation>
    </message>
    <message>
        <source>%1 gives wrong numbers for a Gemm of more than one row whose bias “%2” is int32 behind a DequantizeLinear.</source>
        <translation>对于多于一行、且偏置“%2”是经过 DequantizeLinear 的 int32 的 Gemm，%1 会给出错误数值。</translation>
    </message>
    <message>
        <source>%1 gives wrong numbers for this %2: %3.</source>
        <translation>%1 对此 %2 给出错误数值：%3。</translation>
    </message>
    <message>
        <source>%1 has blocks for 4-bit and float8 tensors, but not for int8.</source>
        <translation>%1 支持 4 位和 float8 张量分块，但不支持 int8 分块。</translation>
    </message>
    <message>
        <source>%1 has changed since the project was saved. The choices that still match are kept.</source>
        <translation>%1 在项目保存后已更改。仍然匹配的设置将被保留。</translation>
    </message>
    <message>
        <source>%1 has no %2 for %3 tensors.</source>
        <translation>%1 没有用于 %3 张量的 %2。</translation>
    </message>
    <message>
        <source>%1 has no %2 kernel for %3 weights.</source>
        <translation>%1 没有用于 %3 权重的 %2 内核。</translation>
    </message>
    <message>
        <source>%1 has no %2 of opset %3.</source>
        <translation>%1 没有算子集 %3 的 %2。</translation>
    </message>
    <message>
        <source>%1 has no %2 of the domain “%3”, unless a library of custom operators brings it.</source>
        <translation>%1 没有域“%3”的 %2，除非由自定义算子库提供。</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 没有 %2。</translation>
    </message>
    <message>
        <source>%1 has no %2; it takes a %3 between Q and DQ nodes.</source>
        <translation>%1 没有 %2；它接受位于 Q 和 DQ 节点之间的 %3。</translation>
    </message>
    <message>
        <source>%1 has no kernel for int8 activations together with a weight that has zero points.</source>
        <translation>%1 没有同时支持 int8 激活和带零点权重的内核。</translation>
    </message>
    <message>
        <source>%1 has no kernel for weights in blocks together with quantized activations.</source>
        <translation>%1 没有同时支持分块权重和量化激活的内核。</translation>
    </message>
    <message>
        <source>%1 has no quantized kernel for %2 in the %3 format.</source>
        <translation>%1 在 %3 格式下没有 %2 的量化内核。</translation>
    </message>
    <message>
        <source>%1 has no quantized kernel for %2.</source>
        <translation>%1 没有 %2 的量化内核。</translation>
    </message>
    <message>
        <source>%1 has no weight-only kernel for %2: the file shrinks, but the work is done in float.</source>
        <translation>%1 没有 %2 的仅权重内核：文件会变小，但计算仍以浮点进行。</translation>
    </message>
    <message>
        <source>%1 is missing, because --%2 takes every word up to the next option, “%3” too. Write %1 before --%2.</source>
        <translation>缺少 %1，因为 --%2 会读取下一个选项之前的所有参数，包括“%3”。请将 %1 写在 --%2 之前。</translation>
    </message>
    <message>
        <source>%1 is missing. Usage: quantscope-cli %2 %3</source>
        <translation>缺少 %1。用法：quantscope-cli %2 %3</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 超出范围。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is predicted to get %n node(s) wrong</source>
        <translation>
            <numerusform>预计 %1 会算错 %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is predicted to reject %n node(s)</source>
        <translation>
            <numerusform>预计 %1 会拒绝 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is quantized already. Quantizing it again replaces its Q/DQ nodes; the float model would give a better result.</source>
        <translation>%1 已经量化。再次量化会替换其 Q/DQ 节点；使用浮点模型效果会更好。</translation>
    </message>
    <message>
        <source>%1 k</source>
        <translation>%1 k</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 needs symmetric activations.</source>
        <translation>%1 需要对称激活。</translation>
    </message>
    <message>
        <source>%1 needs symmetric weights.</source>
        <translation>%1 需要对称权重。</translation>
    </message>
    <message>
        <source>%1 of its time goes into conversions and copies.</source>
        <translation>其耗时的 %1 用于转换和复制。</translation>
    </message>
    <message>
        <source>%1 of its values differ</source>
        <translation>其值中有 %1 不同</translation>
    </message>
    <message>
        <source>%1 of the kernel time could not be traced to nodes of this model.</source>
        <translation>%1 的内核时间无法对应到此模型的节点。</translation>
    </message>
    <message>
        <source>%1 of the kernel time goes to Q/DQ, conversions, layout changes and copies.</source>
        <translation>%1 的内核时间用于 Q/DQ、转换、布局变换和复制。</translation>
    </message>
    <message>
        <source>%1 of the pixels differ</source>
        <translation>%1 的像素不同</translation>
    </message>
    <message>
        <source>%1 on %2 (%3)</source>
        <translation>%2（%3）上的 %1</translation>
    </message>
    <message>
        <source>%1 on the %2, in %3</source>
        <translation>%1，在 %2 上以 %3 运行</translation>
    </message>
    <message>
        <source>%1 refuses the model.</source>
        <translation>%1 拒绝该模型。</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>%1 renamed</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>%1 retyped</source>
        <translation>改类型 %1</translation>
    </message>
    <message>
        <source>%1 runs a quantized %2 on the host CPU.</source>
        <translation>%1 在主机 CPU 上运行量化的 %2。</translation>
    </message>
    <message>
        <source>%1 stays in float: %2.</source>
        <translation>%1 保持浮点：%2。</translation>
    </message>
    <message>
        <source>%1 stays in float: it has no QOperator form unless the Q before it can do its work.</source>
        <translation>%1 保持浮点：除非它之前的 Q 能代替它，否则它没有 QOperator 形式。</translation>
    </message>
    <message>
        <source>%1 takes a %2 between Q and DQ nodes, but not on bare integers.</source>
        <translation>%1 接受位于 Q 和 DQ 节点之间的 %2，但不接受直接作用于整数的形式。</translation>
    </message>
    <message>
        <source>%1 takes activations of type %2 here, not %3.</source>
        <translation>%1 在此处接受 %2 类型的激活，不接受 %3。</translation>
    </message>
    <message>
        <source>%1 takes it, and does the arithmetic in float.</source>
        <translation>%1 接受该节点，并以浮点计算。</translation>
    </message>
    <message>
        <source>%1 takes the model.</source>
        <translation>%1 接受该模型。</translation>
    </message>
    <message>
        <source>%1 takes weights of type %2 here, not %3.</source>
        <translation>%1 在此处接受 %2 类型的权重，不接受 %3。</translation>
    </message>
    <message>
        <source>%1 times as fast as the source: %2 ms against %3 ms, on one thread of this computer.</source>
        <translation>速度为源模型的 %1 倍：%2 ms 对 %3 ms（本机单线程）。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 took no node of this model: these are not its times.</source>
        <translation>%1 没有接管此模型的任何节点：这些并不是它的耗时。</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>未变 %1</translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation>%1 权重</translation>
    </message>
    <message>
        <source>%1 · %2 MACs</source>
        <translation>%1 · %2 MAC</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>%1 “%2”: %3</source>
        <translation>%1“%2”：%3</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 → %2%</source>
        <translation>%1 → %2%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n scale(s)</source>
        <translation>
            <numerusform>%1，%n 个缩放因子</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from %2.</source>
        <translation>%1，原为 %2。</translation>
    </message>
    <message>
        <source>%1, in float</source>
        <translation>%1，浮点</translation>
    </message>
    <message>
        <source>%1, in integers</source>
        <translation>%1，整数</translation>
    </message>
    <message>
        <source>%1, scale %2, zero %3</source>
        <translation>%1，缩放 %2，零点 %3</translation>
    </message>
    <message>
        <source>%1, with %2 each run</source>
        <translation>%1，每次运行 %2</translation>
    </message>
    <message>
        <source>%1, with dynamic dimensions taken as 1</source>
        <translation>%1（动态维度按 1 计）</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1. On made-up inputs the model&apos;s SQNR against a run without optimizations is %2 dB.</source>
        <translation>%1。在随机输入上，模型相对于未优化运行的 SQNR 为 %2 dB。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 of 100 (95%: %3 to %4).</source>
        <translation>%1：%2，满分 100（95%：%3 至 %4）。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of the MACs, %Ln node(s)</source>
        <translation>
            <numerusform>%1：占 MAC 的 %2，%Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 on each run</source>
        <translation>%1：每次运行 %2</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1：%2 至 %3</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>%1: %2 → %3, a drop of %4 points (95%: %5 to %6).</source>
        <translation>%1：%2 → %3，下降 %4 分（95%：%5 至 %6）。</translation>
    </message>
    <message>
        <source>%1: %2 → %3.</source>
        <translation>%1：%2 → %3。</translation>
    </message>
    <message>
        <source>%1: %2, mean %3</source>
        <translation>%1：%2，均值 %3</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n change(s).</source>
        <translation>
            <numerusform>%1：%n 处更改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n file(s) of another kind than the samples will not be used, such as “%2”.</source>
        <translation>
            <numerusform>%1：有 %n 个文件与样本类型不同，不会被使用，例如“%2”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n operator(s)</source>
        <translation>
            <numerusform>%1：%n 个算子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n row(s) name no node of the model.</source>
        <translation>
            <numerusform>%1：有 %n 行未对应模型的任何节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: A class of the labels and a class of the model are expected.</source>
        <translation>%1：应为一个标签类别和一个模型类别。</translation>
    </message>
    <message numerus="yes">
        <source>%1: No class is given for %n sample(s), such as “%2”. Accuracy is measured without them.</source>
        <translation>
            <numerusform>%1：有 %n 个样本未给出类别，例如“%2”。测量精度时不计入它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: ONNX&apos;s checker objects, but a runtime may still take the file: %2</source>
        <translation>%1：ONNX 检查器报告了问题，但运行时仍可能接受该文件：%2</translation>
    </message>
    <message>
        <source>%1: Only .npy and .npz files can hold sequences.</source>
        <translation>%1：只有 .npy 和 .npz 文件可以包含序列。</translation>
    </message>
    <message>
        <source>%1: Only the first %L2 characters are used.</source>
        <translation>%1：只使用前 %L2 个字符。</translation>
    </message>
    <message>
        <source>%1: Preprocessing applies to images only. These samples are fed as they are.</source>
        <translation>%1：预处理只适用于图像。这些样本将原样输入。</translation>
    </message>
    <message>
        <source>%1: QuantScope report</source>
        <translation>%1：QuantScope 报告</translation>
    </message>
    <message numerus="yes">
        <source>%1: The model lacks %n of the labels&apos; classes, such as “%2”. Their boxes are left out.</source>
        <translation>
            <numerusform>%1：模型缺少标签中的 %n 个类别，例如“%2”。这些类别的框不计入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: There are no labels for %n sample(s), such as “%2”. The score is measured without them.</source>
        <translation>
            <numerusform>%1：有 %n 个样本没有标签，例如“%2”。计算得分时不计入它们。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: There is no file for %n image(s), such as “%2”. They count as showing no objects.</source>
        <translation>
            <numerusform>%1：有 %n 张图像没有对应文件，例如“%2”。它们视为不含任何物体。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: it no longer applies. %2</source>
        <translation>%1：已不再适用。%2</translation>
    </message>
    <message>
        <source>%1: not checked, since the model did not run before either. %2</source>
        <translation>%1：未检查，因为模型之前也无法运行。%2</translation>
    </message>
    <message>
        <source>%1: refused, since a run shows that it breaks the model. %2</source>
        <translation>%1：已拒绝，因为运行表明这会破坏模型。%2</translation>
    </message>
    <message>
        <source>%1: values differ</source>
        <translation>%1：值不同</translation>
    </message>
    <message>
        <source>%1: “%2” has been given another class before.</source>
        <translation>%1：“%2”之前已被指定为另一个类别。</translation>
    </message>
    <message>
        <source>%1: “%2” is neither a class index nor the name of one class.</source>
        <translation>%1：“%2”既不是类别索引，也不是某个类别独有的名称。</translation>
    </message>
    <message>
        <source>%L1 matched, %L2 lost, %L3 new</source>
        <translation>匹配 %L1 个，丢失 %L2 个，新增 %L3 个</translation>
    </message>
    <message>
        <source>%L1, stored as %2</source>
        <translation>%L1，存储为 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conversion(s), %1 a run</source>
        <translation>
            <numerusform>%Ln 次转换，每次运行 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fallback node(s)</source>
        <translation>
            <numerusform>%Ln 个回退节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) rejected</source>
        <translation>
            <numerusform>%Ln 个节点被拒绝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s)</source>
        <translation>
            <numerusform>%Ln 个分区</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln transfer(s) to and from the host, %1 a run</source>
        <translation>
            <numerusform>与主机之间 %Ln 次传输，每次运行 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsafe node(s)</source>
        <translation>
            <numerusform>%Ln 个不可靠节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s) of sound.</source>
        <translation>
            <numerusform>%n 个声音片段。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s).</source>
        <translation>
            <numerusform>%n 张图像。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input(s)</source>
        <translation>
            <numerusform>%n 个输入</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) widened, %1 of the MACs.</source>
        <translation>
            <numerusform>已加宽 %n 层，占 MAC 的 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) with 4-bit weights.</source>
        <translation>
            <numerusform>%n 层使用 4 位权重。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另有 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) did not pass --fail-on.</source>
        <translation>
            <numerusform>%n 个节点未通过 --fail-on。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) fell back from %1 to the CPU, for %2 ms.</source>
        <translation>
            <numerusform>%n 个节点从 %1 回退到 CPU，耗时 %2 ms。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) ran on another provider than predicted.</source>
        <translation>
            <numerusform>%n 个节点实际所在的提供程序与预测不同。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n output(s)</source>
        <translation>
            <numerusform>%n 个输出</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) held nothing but one value, such as “%1”.</source>
        <translation>
            <numerusform>%n 个样本只包含单一数值，例如“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) only repeated another: “%1” is the same as “%2”.</source>
        <translation>
            <numerusform>%n 个样本与其他样本重复：“%1”与“%2”相同。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s), fed as they are.</source>
        <translation>
            <numerusform>%n 个样本，原样输入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s).</source>
        <translation>
            <numerusform>%n 段文本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n 个线程</numerusform>
        </translation>
    </message>
    <message>
        <source>0.6.1, 1.0.0 (the default) or 2.0.0.</source>
        <translation>0.6.1、1.0.0（默认）或 2.0.0。</translation>
    </message>
    <message>
        <source>1.24 is the provider inside ONNX Runtime; 2.x is the package onnxruntime-qnn.</source>
        <translation>1.24 是 ONNX Runtime 内置的提供程序；2.x 是 onnxruntime-qnn 软件包。</translation>
    </message>
    <message>
        <source>16-bit float</source>
        <translation>16 位浮点</translation>
    </message>
    <message>
        <source>16-bit integer</source>
        <translation>16 位整数</translation>
    </message>
    <message>
        <source>4-bit or less</source>
        <translation>4 位及以下</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 位</translation>
    </message>
    <message>
        <source>8-bit kernels take no blocks, so the weights have a scale per channel. The weight-only format has blocks.</source>
        <translation>8 位内核不支持分块，因此权重按通道使用缩放因子。仅权重格式支持分块。</translation>
    </message>
    <message>
        <source>8-bit products can saturate</source>
        <translation>8 位乘积可能饱和</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>第 90 百分位</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>95%: %1 to %2</source>
        <translation>95%：%1 至 %2</translation>
    </message>
    <message>
        <source>99% of the values lie from %1 to %2, but the range runs from %3 to %4. Narrow it, or use 16 bits.</source>
        <translation>99% 的值介于 %1 与 %2 之间，但范围是 %3 至 %4。请缩小范围，或使用 16 位。</translation>
    </message>
    <message>
        <source>A .npy file holds one array, but the model has the inputs %1. Save each sample as a .npz file, with an array for each input.</source>
        <translation>一个 .npy 文件只含一个数组，但模型的输入有 %1。请将每个样本保存为 .npz 文件，每个输入对应一个数组。</translation>
    </message>
    <message>
        <source>A DQ and a Q with the same parameters cancel out.</source>
        <translation>参数相同的 DQ 和 Q 相互抵消。</translation>
    </message>
    <message>
        <source>A Q or DQ is alone between host nodes</source>
        <translation>Q 或 DQ 孤立于主机节点之间</translation>
    </message>
    <message>
        <source>A QuantizeLinear insists on int8</source>
        <translation>QuantizeLinear 指定了 int8</translation>
    </message>
    <message>
        <source>A Resize extrapolates with the wrong value</source>
        <translation>Resize 使用了错误的外插值</translation>
    </message>
    <message>
        <source>A backend is a file name without a folder.</source>
        <translation>后端应为不含文件夹的文件名。</translation>
    </message>
    <message>
        <source>A bias has the wrong scale</source>
        <translation>偏置的缩放因子错误</translation>
    </message>
    <message>
        <source>A bias is stored as int32</source>
        <translation>偏置以 int32 存储</translation>
    </message>
    <message>
        <source>A comma cannot follow the last entry.</source>
        <translation>最后一项之后不能有逗号。</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>缺少命令。</translation>
    </message>
    <message>
        <source>A condition needs exactly one of “in”, “not_in”, “above” and “below”.</source>
        <translation>条件必须恰好包含“in”“not_in”“above”“below”之一。</translation>
    </message>
    <message>
        <source>A device cannot be called “%1”, which reads as an address.</source>
        <translation>设备不能命名为“%1”，因为它会被当作地址。</translation>
    </message>
    <message>
        <source>A dimension that is not fixed counts as 1.</source>
        <translation>不固定的维度按 1 计。</translation>
    </message>
    <message>
        <source>A file was truncated, or could no longer be read, while it was in use.</source>
        <translation>某个文件在使用期间被截断或无法再读取。</translation>
    </message>
    <message>
        <source>A folder of samples, or one file: images, text, sound, .npy, .npz or test_data_set folders.</source>
        <translation>样本文件夹或单个文件：图像、文本、声音、.npy、.npz 或 test_data_set 文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>A graph of %n node(s)</source>
        <translation>
            <numerusform>含 %n 个节点的图</numerusform>
        </translation>
    </message>
    <message>
        <source>A layer&apos;s blame is the share of the error at the outputs that it causes.</source>
        <translation>某一层的误差贡献是指输出误差中由它造成的比例。</translation>
    </message>
    <message>
        <source>A library on this computer to put on the device&apos;s library path. May be repeated.</source>
        <translation>本机上要放入设备库路径的库。可重复指定。</translation>
    </message>
    <message>
        <source>A limit&apos;s status is one of: float, fallback, unsafe, rejected.</source>
        <translation>限制的状态应为以下之一：float、fallback、unsafe、rejected。</translation>
    </message>
    <message>
        <source>A mask of huge negative values would swamp the scale, so the nodes that handle it stay in float.</source>
        <translation>由极大负值构成的掩码会撑大缩放因子，因此处理它的节点保持浮点。</translation>
    </message>
    <message>
        <source>A per-channel Q or DQ stands alone</source>
        <translation>逐通道的 Q 或 DQ 孤立存在</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .svg, .png or .pdf.</source>
        <translation>图片名称必须以 .svg、.png 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>A probability above %1 is past the output&apos;s range, and the int8 kernel wraps it around to a low one.</source>
        <translation>大于 %1 的概率超出了输出范围，int8 内核会使其回绕成很低的概率。</translation>
    </message>
    <message>
        <source>A provider&apos;s plugin library on the device.</source>
        <translation>设备上的提供程序插件库。</translation>
    </message>
    <message>
        <source>A provider&apos;s setting is a word or a number, and may not name a file, folder or library.</source>
        <translation>提供程序的设置只能是单词或数字，不能指定文件、文件夹或库。</translation>
    </message>
    <message>
        <source>A range just overshoots its Clip</source>
        <translation>范围略微超出其 Clip</translation>
    </message>
    <message>
        <source>A range of releases needs an option named “version”.</source>
        <translation>版本区间需要名为“version”的选项。</translation>
    </message>
    <message>
        <source>A sample of the shape %1 is larger than %2.</source>
        <translation>形状为 %1 的样本大于 %2。</translation>
    </message>
    <message>
        <source>A saved device needs a name.</source>
        <translation>保存的设备需要名称。</translation>
    </message>
    <message>
        <source>A scale is not positive</source>
        <translation>缩放因子不是正数</translation>
    </message>
    <message>
        <source>A scale or zero point beside it has the shape [1], so the runtime leaves it in float.</source>
        <translation>它旁边的缩放因子或零点形状为 [1]，因此运行时让它保持浮点。</translation>
    </message>
    <message>
        <source>A shape has %1 dimensions; the limit is %2.</source>
        <translation>某个形状有 %1 个维度；上限为 %2。</translation>
    </message>
    <message>
        <source>A shape is not fixed</source>
        <translation>形状不固定</translation>
    </message>
    <message>
        <source>A shared int8 constant breaks x64quantprecision</source>
        <translation>共享的 int8 常量导致 x64quantprecision 失败</translation>
    </message>
    <message>
        <source>A single scale is not a scalar</source>
        <translation>单个缩放因子不是标量</translation>
    </message>
    <message>
        <source>A source of more than %1 is timed only with data.</source>
        <translation>超过 %1 的源模型只在有数据时才计时。</translation>
    </message>
    <message>
        <source>A split there would leave one of the parts empty.</source>
        <translation>在此拆分会使其中一部分为空。</translation>
    </message>
    <message>
        <source>A statistics file holds at most %1 and %L2 values.</source>
        <translation>统计文件最多容纳 %1 和 %L2 个值。</translation>
    </message>
    <message>
        <source>A symmetric grid is centred on zero.</source>
        <translation>对称网格以零为中心。</translation>
    </message>
    <message>
        <source>A table from the classes of the labels to those of the model.</source>
        <translation>将标签类别映射到模型类别的表格。</translation>
    </message>
    <message>
        <source>A table of file names and classes, COCO JSON, a folder of YOLO text files, or a folder of masks. The default is labels.csv in the data folder, or a subfolder for each class. Without any, float&apos;s own answers are the labels.</source>
        <translation>文件名与类别的表格、COCO JSON、YOLO 文本文件的文件夹或掩码文件夹。默认为数据文件夹中的 labels.csv，或每个类别一个子文件夹。若都没有，则以浮点模型的结果作为标签。</translation>
    </message>
    <message>
        <source>A tensor of shape %1 cannot take the shape %2.</source>
        <translation>形状为 %1 的张量不能变为形状 %2。</translation>
    </message>
    <message numerus="yes">
        <source>A tensor of shape %1 has %n string(s).</source>
        <translation>
            <numerusform>形状为 %1 的张量含有 %n 个字符串。</numerusform>
        </translation>
    </message>
    <message>
        <source>A tensor of shape %1 has no element %2.</source>
        <translation>形状为 %1 的张量没有元素 %2。</translation>
    </message>
    <message>
        <source>A tensor of type %1 and shape %2 needs %3 bytes, but has %4.</source>
        <translation>类型为 %1、形状为 %2 的张量需要 %3 字节，但实际有 %4 字节。</translation>
    </message>
    <message>
        <source>A value rounded to zero would become infinite after these nodes, so they stay in float.</source>
        <translation>舍入为零的值经过这些节点后会变成无穷大，因此它们保持浮点。</translation>
    </message>
    <message>
        <source>A value that is not a tensor passes between the layers.</source>
        <translation>层与层之间传递了非张量的值。</translation>
    </message>
    <message>
        <source>A variable for the runner. May be repeated.</source>
        <translation>运行器的环境变量。可重复指定。</translation>
    </message>
    <message>
        <source>A weight is not quantized</source>
        <translation>权重未量化</translation>
    </message>
    <message>
        <source>A workbench for quantizing ONNX models.</source>
        <translation>用于量化 ONNX 模型的工作台。</translation>
    </message>
    <message>
        <source>A zero point is left out</source>
        <translation>省略了零点</translation>
    </message>
    <message>
        <source>A zero point is not 0</source>
        <translation>零点不为 0</translation>
    </message>
    <message>
        <source>ARM</source>
        <translation>ARM</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>已吸收</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Accuracy was not measured</source>
        <translation>未测量精度</translation>
    </message>
    <message>
        <source>Accuracy was not measured. %1</source>
        <translation>未测量精度。%1</translation>
    </message>
    <message>
        <source>Accurate here, but unsafe on the target</source>
        <translation>在本机上精度良好，但在目标平台上不可靠</translation>
    </message>
    <message>
        <source>Accurate, but hardly smaller</source>
        <translation>精度良好，但几乎没有变小</translation>
    </message>
    <message>
        <source>Accurate, but rejected by the target</source>
        <translation>精度良好，但被目标平台拒绝</translation>
    </message>
    <message>
        <source>Accurate, but slower</source>
        <translation>精度良好，但更慢</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Activation grid</source>
        <translation>激活网格</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Activations cannot have 4 bits, so these are uint8.</source>
        <translation>激活不能为 4 位，因此这些激活使用 uint8。</translation>
    </message>
    <message>
        <source>Add the output “%1”</source>
        <translation>添加输出“%1”</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>After they part</source>
        <translation>分歧之后</translation>
    </message>
    <message>
        <source>After this long, write the best that was found. The default is 600.</source>
        <translation>超过此时长后，写出已找到的最佳结果。默认为 600。</translation>
    </message>
    <message>
        <source>Align scales across data movement</source>
        <translation>对齐数据搬运前后的缩放因子</translation>
    </message>
    <message>
        <source>All bits</source>
        <translation>全部位</translation>
    </message>
    <message>
        <source>All choices are the target&apos;s defaults.</source>
        <translation>所有设置均为目标平台的默认值。</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>All that the target does not take lies behind %1, with hardly any of the work. Split the model there, and run the second part on the host.</source>
        <translation>目标平台不支持的部分全都位于 %1 之后，且计算量极少。请在此拆分模型，并在主机上运行第二部分。</translation>
    </message>
    <message>
        <source>Allow it a larger size: the weights that matter most then get 8 bits.</source>
        <translation>允许更大的文件：最重要的权重将获得 8 位。</translation>
    </message>
    <message>
        <source>Alone, TensorRT refuses a model with one unsupported node. ONNX Runtime runs such a node elsewhere.</source>
        <translation>单独使用时，只要有一个节点不受支持，TensorRT 就会拒绝模型。ONNX Runtime 则会在别处运行该节点。</translation>
    </message>
    <message>
        <source>Also write AIMET/QAIRT encodings, and the float model that they belong to.</source>
        <translation>同时写出 AIMET/QAIRT 编码及其所属的浮点模型。</translation>
    </message>
    <message>
        <source>Also write the recipe that was used.</source>
        <translation>同时写出所用的方案。</translation>
    </message>
    <message>
        <source>An AveragePool divides its last windows wrongly</source>
        <translation>AveragePool 对最后几个窗口使用了错误的除数</translation>
    </message>
    <message>
        <source>An ONNX model or a project.</source>
        <translation>ONNX 模型或项目。</translation>
    </message>
    <message>
        <source>An activation breaks its cluster</source>
        <translation>激活函数打断了所在的簇</translation>
    </message>
    <message>
        <source>An address cannot hold a password. Put your key on the device with ssh-copy-id.</source>
        <translation>地址不能包含密码。请用 ssh-copy-id 将密钥放到设备上。</translation>
    </message>
    <message>
        <source>An input is not quantized</source>
        <translation>有输入未量化</translation>
    </message>
    <message>
        <source>An input&apos;s position cannot be negative.</source>
        <translation>输入的位置不能为负数。</translation>
    </message>
    <message>
        <source>An int8 Softmax wraps around</source>
        <translation>int8 Softmax 发生回绕</translation>
    </message>
    <message>
        <source>An int8 tensor cannot become uint8</source>
        <translation>int8 张量无法转为 uint8</translation>
    </message>
    <message>
        <source>An int8 tensor has several readers</source>
        <translation>int8 张量有多个读取方</translation>
    </message>
    <message>
        <source>An integer Softmax overflows</source>
        <translation>整数 Softmax 溢出</translation>
    </message>
    <message>
        <source>An operator is outside the target&apos;s limits</source>
        <translation>算子超出目标平台的限制</translation>
    </message>
    <message>
        <source>An option of the provider, or a “session.” entry. May be repeated.</source>
        <translation>提供程序的选项或“session.”配置项。可重复指定。</translation>
    </message>
    <message>
        <source>An option of the target; may be repeated. The command “targets” lists them.</source>
        <translation>目标平台的选项，可重复指定。“targets”命令会列出这些选项。</translation>
    </message>
    <message numerus="yes">
        <source>An output has another shape on %n input(s), so its values could not all be compared.</source>
        <translation>
            <numerusform>某个输出在 %n 个输入上的形状不同，因此无法比较其全部值。</numerusform>
        </translation>
    </message>
    <message>
        <source>An output of the shape %1 is no mask.</source>
        <translation>形状为 %1 的输出不是掩码。</translation>
    </message>
    <message>
        <source>An output that counts. It may be repeated; the default is all of them.</source>
        <translation>计入得分的输出。可重复指定；默认为全部输出。</translation>
    </message>
    <message>
        <source>An output that feeds an input in the next step. Usual names are guessed. May be repeated.</source>
        <translation>在下一步馈入某个输入的输出。常见名称会自动推测。可重复。</translation>
    </message>
    <message>
        <source>Another node reads the int8 constant “%1” too. With x64quantprecision the runtime converts it twice, and fails to load the model.</source>
        <translation>另一个节点也读取 int8 常量“%1”。启用 x64quantprecision 时，运行时会转换它两次，导致模型加载失败。</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Apply this fix instead of those that the findings offer; may be repeated. One of: %1.</source>
        <translation>应用此修复，而非问题所建议的修复；可重复指定。可选：%1。</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算术</translation>
    </message>
    <message>
        <source>As for activations, or int4 or uint4.</source>
        <translation>与激活相同，或 int4、uint4。</translation>
    </message>
    <message>
        <source>As its nodes say</source>
        <translation>由其节点决定</translation>
    </message>
    <message>
        <source>Ask the real runtime, and mark each verdict as confirmed or contradicted.</source>
        <translation>询问真实运行时，并将每项判定标为已证实或被否定。</translation>
    </message>
    <message>
        <source>Asymmetric</source>
        <translation>非对称</translation>
    </message>
    <message>
        <source>At “%1”, the output of %2 “%3”, %4.</source>
        <translation>在“%1”（%2“%3”的输出）处，%4。</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic range</source>
        <translation>自动范围</translation>
    </message>
    <message>
        <source>Avoid saturation on x86</source>
        <translation>在 x86 上避免饱和</translation>
    </message>
    <message>
        <source>BGR, 0 to 255 (OpenCV)</source>
        <translation>BGR，0 至 255（OpenCV）</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>Bias correction</source>
        <translation>偏置校正</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>误差贡献</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>块 %1</translation>
    </message>
    <message>
        <source>Block %1.%2</source>
        <translation>块 %1.%2</translation>
    </message>
    <message>
        <source>Blocks %1–%2</source>
        <translation>块 %1–%2</translation>
    </message>
    <message>
        <source>Blocks of %1</source>
        <translation>每 %1 个一块</translation>
    </message>
    <message>
        <source>Blocks of %1 do not divide the axis of length %2.</source>
        <translation>块大小 %1 不能整除长度为 %2 的轴。</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message numerus="yes">
        <source>Both write the same %n token(s)</source>
        <translation>
            <numerusform>两者写出相同的 %n 个词元</numerusform>
        </translation>
    </message>
    <message>
        <source>Both “%1” and “%2” could be the labels of “%3”.</source>
        <translation>“%1”和“%2”都可能是“%3”的标签。</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Caffe (BGR minus the mean)</source>
        <translation>Caffe（BGR 减均值）</translation>
    </message>
    <message>
        <source>Calibrate the missing ranges</source>
        <translation>校准缺失的范围</translation>
    </message>
    <message numerus="yes">
        <source>Calibrated on %n sample(s).</source>
        <translation>
            <numerusform>已用 %n 个样本校准。</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation>正在校准</translation>
    </message>
    <message>
        <source>Calibration did not see these samples.</source>
        <translation>这些样本未参与校准。</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Change the operator so that it stays within the limit.</source>
        <translation>修改算子，使其不超出限制。</translation>
    </message>
    <message>
        <source>Change what a model takes and gives, or split it in two.</source>
        <translation>更改模型的输入和输出，或将其一分为二。</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Channel order: rgb or bgr.</source>
        <translation>通道顺序：rgb 或 bgr。</translation>
    </message>
    <message>
        <source>Check the preprocessing and the labels. The ranges came from the same inputs.</source>
        <translation>请检查预处理和标签。范围也来自同样的输入。</translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation>正在检查文件</translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation>正在检查模型</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Choices for one node.</source>
        <translation>单个节点的设置。</translation>
    </message>
    <message>
        <source>Choices for one operator type, as in Conv:weights=int4,granularity=block:32.</source>
        <translation>某类算子的设置，例如 Conv:weights=int4,granularity=block:32。</translation>
    </message>
    <message>
        <source>Choices for one tensor: type, granularity, method, symmetric, range=MIN..MAX.</source>
        <translation>单个张量的设置：type、granularity、method、symmetric、range=MIN..MAX。</translation>
    </message>
    <message>
        <source>Choices for the nodes in a module, such as /encoder/layer.0.</source>
        <translation>某个模块（如 /encoder/layer.0）中节点的设置。</translation>
    </message>
    <message>
        <source>Choices for the nodes whose names match a pattern with * and ?.</source>
        <translation>名称匹配含 * 和 ? 的模式的节点的设置。</translation>
    </message>
    <message>
        <source>Choosing scales</source>
        <translation>正在选择缩放因子</translation>
    </message>
    <message>
        <source>Class names: %1 (guessed).</source>
        <translation>类别名称：%1（推测）。</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>Clips the tensors that cause most of the error, as far as the outputs gain by it.</source>
        <translation>在对输出有益的限度内，截断造成大部分误差的张量。</translation>
    </message>
    <message>
        <source>Colour by a table with a node&apos;s name and a number in each row.</source>
        <translation>按表格着色，表格每行含一个节点名称和一个数值。</translation>
    </message>
    <message>
        <source>Compare an option at 0 and at 1, or at A and at B.</source>
        <translation>比较某选项取 0 和 1，或取 A 和 B 时的结果。</translation>
    </message>
    <message>
        <source>Compare the result with the float model.</source>
        <translation>请将结果与浮点模型比较。</translation>
    </message>
    <message>
        <source>Compare with a run that was saved earlier.</source>
        <translation>与先前保存的运行比较。</translation>
    </message>
    <message>
        <source>Compare with only one of a second model, --toggle and --against.</source>
        <translation>第二个模型、--toggle 和 --against 只能任选其一进行比较。</translation>
    </message>
    <message>
        <source>Comparing layers</source>
        <translation>正在比较各层</translation>
    </message>
    <message>
        <source>Comparing operators</source>
        <translation>正在比较算子</translation>
    </message>
    <message>
        <source>Comparing outputs</source>
        <translation>正在比较输出</translation>
    </message>
    <message>
        <source>Comparing the outputs of “%1” with the host&apos;s</source>
        <translation>正在将“%1”的输出与主机比较</translation>
    </message>
    <message>
        <source>Compensated weight rounding</source>
        <translation>补偿式权重舍入</translation>
    </message>
    <message>
        <source>Compiled by %1</source>
        <translation>由 %1 编译</translation>
    </message>
    <message>
        <source>Compiled partitions</source>
        <translation>已编译的分区</translation>
    </message>
    <message>
        <source>Computation</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已证实</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>正在连接 %1</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation>被否定</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>控制流</translation>
    </message>
    <message>
        <source>Conversions</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Conversions, predicted</source>
        <translation>转换次数（预测）</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Convert to QDQ</source>
        <translation>转换为 QDQ</translation>
    </message>
    <message>
        <source>Convert to QOperator</source>
        <translation>转换为 QOperator</translation>
    </message>
    <message>
        <source>Converts an input or output, and is left to the host on purpose.</source>
        <translation>转换输入或输出，有意留给主机执行。</translation>
    </message>
    <message>
        <source>Copies between processors</source>
        <translation>处理器之间的复制</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copying %1 to %2</source>
        <translation>正在将 %1 复制到 %2</translation>
    </message>
    <message>
        <source>Correcting the biases</source>
        <translation>正在校正偏置</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦相似度</translation>
    </message>
    <message>
        <source>Cosine %1</source>
        <translation>余弦 %1</translation>
    </message>
    <message>
        <source>Cross-layer equalization</source>
        <translation>跨层均衡</translation>
    </message>
    <message>
        <source>Data movement</source>
        <translation>数据搬运</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Decode (tokens/s)</source>
        <translation>解码（词元/秒）</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>退化</translation>
    </message>
    <message>
        <source>Dequantize</source>
        <translation>反量化</translation>
    </message>
    <message>
        <source>Dequantized from %1</source>
        <translation>由 %1 反量化</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Difference × %1</source>
        <translation>差异 × %1</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Divides after the mean, in the order of the channels.</source>
        <translation>减去均值后的除数，按通道顺序给出。</translation>
    </message>
    <message>
        <source>Do not compare the device&apos;s outputs with the host&apos;s.</source>
        <translation>不将设备的输出与主机比较。</translation>
    </message>
    <message>
        <source>Do not deploy the file before you have tried it on the target.</source>
        <translation>在目标平台上试过之前，请勿部署该文件。</translation>
    </message>
    <message>
        <source>Do not measure latency.</source>
        <translation>不测量延迟。</translation>
    </message>
    <message>
        <source>Do not measure the file&apos;s accuracy and speed. All samples then calibrate.</source>
        <translation>不测量文件的精度和速度。此时所有样本都用于校准。</translation>
    </message>
    <message>
        <source>Does no work of its own: it is a constant, or fused into a neighbour.</source>
        <translation>自身不做计算：它是常量，或已融合到相邻节点。</translation>
    </message>
    <message>
        <source>Draw each card as one line, and no frames around groups.</source>
        <translation>每张卡片画成一行，分组不画边框。</translation>
    </message>
    <message>
        <source>Draw every node, with nothing folded into cards.</source>
        <translation>绘制每个节点，不折叠到卡片中。</translation>
    </message>
    <message>
        <source>Draw the graph as SVG, PNG or PDF.</source>
        <translation>将图绘制为 SVG、PNG 或 PDF。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>正在绘制</translation>
    </message>
    <message>
        <source>Drawing the worst samples</source>
        <translation>正在绘制最差样本</translation>
    </message>
    <message>
        <source>Drawn by QuantScope</source>
        <translation>由 QuantScope 绘制</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>降幅</translation>
    </message>
    <message>
        <source>Drop an output, and all that only it needs.</source>
        <translation>删除一个输出及仅供它使用的部分。</translation>
    </message>
    <message>
        <source>Drop of %1</source>
        <translation>降幅：%1</translation>
    </message>
    <message>
        <source>Drop the output “%1”</source>
        <translation>删除输出“%1”</translation>
    </message>
    <message>
        <source>Drop: %1 (95%: %2 to %3)</source>
        <translation>降幅：%1（95%：%2 至 %3）</translation>
    </message>
    <message>
        <source>Drop: %1, with no interval</source>
        <translation>降幅：%1，无置信区间</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Dynamic dimensions are counted as 1.</source>
        <translation>动态维度按 1 计。</translation>
    </message>
    <message>
        <source>Dynamic dimensions count as in the data, or else as 1.</source>
        <translation>动态维度按数据中的大小计算，否则按 1 计算。</translation>
    </message>
    <message>
        <source>ERROR: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Each sample&apos;s arrays have a leading axis of steps, and the state starts at zero.</source>
        <translation>每个样本的数组以步数为首轴，状态从零开始。</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>End the model at this tensor, or with “suggested” where the target&apos;s troubles begin.</source>
        <translation>让模型在此张量处结束；用“suggested”则在目标平台开始出问题之处结束。</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Error and latency are measured in the window; export the picture there.</source>
        <translation>误差和延迟在窗口中测量；请在窗口中导出图片。</translation>
    </message>
    <message>
        <source>Exit with 1 if a node has this status or a worse one (float, fallback, unsafe, rejected). It also takes a rule&apos;s id or “contradicted”, and may be repeated.</source>
        <translation>若有节点处于此状态或更差状态（float、fallback、unsafe、rejected），则以 1 退出。也接受规则 ID 或“contradicted”，可重复指定。</translation>
    </message>
    <message>
        <source>Exit with 1 if an operator, an input or an output differs.</source>
        <translation>若算子、输入或输出有差异，则以 1 退出。</translation>
    </message>
    <message>
        <source>Exit with 1 if the file is degraded (or worse), broken, slower or rejected, or if that could not be measured. The file is still written. May be repeated.</source>
        <translation>若文件为 degraded（退化或更差）、broken（不可用）、slower（更慢）或 rejected（被拒绝），或无法测量该项，则以 1 退出。文件仍会写出。可重复指定。</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>Export a part of a model as a model that runs by itself.</source>
        <translation>将模型的一部分导出为可独立运行的模型。</translation>
    </message>
    <message>
        <source>Export the branch or loop body as a model of its own.</source>
        <translation>将分支或循环体导出为单独的模型。</translation>
    </message>
    <message>
        <source>External data</source>
        <translation>外部数据</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Fidelity</source>
        <translation>保真度</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>文件大小</translation>
    </message>
    <message>
        <source>Find the cheapest mixed precision that meets an accuracy goal.</source>
        <translation>寻找满足精度目标且开销最小的混合精度。</translation>
    </message>
    <message>
        <source>Finding the layers to blame</source>
        <translation>正在查找误差贡献最大的层</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>First finding</source>
        <translation>首要问题</translation>
    </message>
    <message>
        <source>First run</source>
        <translation>首次运行</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>Float edges</source>
        <translation>边缘保持浮点</translation>
    </message>
    <message>
        <source>Float is the fastest within the goal, so nothing is quantized.</source>
        <translation>在满足目标的前提下浮点最快，因此不做任何量化。</translation>
    </message>
    <message>
        <source>Float&apos;s own answers stand for labels.</source>
        <translation>以浮点模型的结果作为标签。</translation>
    </message>
    <message>
        <source>Fold Relu and Clip into their ranges</source>
        <translation>将 Relu 和 Clip 折叠进其范围</translation>
    </message>
    <message>
        <source>For rknn: take the verdicts from the log of a verbose build of this file.</source>
        <translation>用于 rknn：从此文件的详细构建日志中获取判定。</translation>
    </message>
    <message>
        <source>For text. The default is tokenizer.json beside the model.</source>
        <translation>用于文本。默认为模型旁的 tokenizer.json。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>From how far its outputs are from the source&apos;s, it is predicted to lose about %1% of its score.</source>
        <translation>根据其输出与源模型输出的差距，预计得分会损失约 %1%。</translation>
    </message>
    <message>
        <source>From release 11 on, what the file leaves in float32 runs in float32. Before, a builder flag chose.</source>
        <translation>从版本 11 起，文件中保持 float32 的部分以 float32 运行。此前由构建器标志决定。</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Fuse GELU</source>
        <translation>融合 GELU</translation>
    </message>
    <message>
        <source>Fuse LayerNormalization</source>
        <translation>融合 LayerNormalization</translation>
    </message>
    <message>
        <source>Fuse them into one Gelu.</source>
        <translation>将它们融合为一个 Gelu。</translation>
    </message>
    <message>
        <source>Fuse them into one LayerNormalization.</source>
        <translation>将它们融合为一个 LayerNormalization。</translation>
    </message>
    <message>
        <source>GELU is spelled out in small operators</source>
        <translation>GELU 被拆成了多个小算子</translation>
    </message>
    <message>
        <source>Give a dimension, named by its symbol or as INPUT:AXIS, a size, or a name that frees it.</source>
        <translation>为以符号或 INPUT:AXIS 指定的维度设置大小，或给它一个名称使其可变。</translation>
    </message>
    <message>
        <source>Give it a few dozen typical inputs.</source>
        <translation>请提供几十个典型输入。</translation>
    </message>
    <message>
        <source>Give it some real inputs as data.</source>
        <translation>请提供一些真实输入作为数据。</translation>
    </message>
    <message>
        <source>Give its output a range that reaches 1, such as that of the scale 1/255, or use uint8.</source>
        <translation>让其输出范围达到 1（例如使用缩放因子 1/255），或改用 uint8。</translation>
    </message>
    <message>
        <source>Give its output the range from 0 to 1. Over an axis of length 1, keep it in float.</source>
        <translation>将其输出范围设为 0 至 1。若轴的长度为 1，请保持浮点。</translation>
    </message>
    <message>
        <source>Give one goal: --min-sqnr DB or --max-drop POINTS.</source>
        <translation>请给出一个目标：--min-sqnr DB 或 --max-drop POINTS。</translation>
    </message>
    <message>
        <source>Give the input and the output the same scale and zero point.</source>
        <translation>让输入和输出使用相同的缩放因子和零点。</translation>
    </message>
    <message>
        <source>Give the node positive scales, and the axis along which they run.</source>
        <translation>为节点提供正的缩放因子，并指明它们所在的轴。</translation>
    </message>
    <message>
        <source>Give the output one QuantizeLinear, and let all its readers read behind it.</source>
        <translation>为输出只加一个 QuantizeLinear，并让所有读取方从其后读取。</translation>
    </message>
    <message>
        <source>Give the tensor a single scale.</source>
        <translation>为该张量使用单个缩放因子。</translation>
    </message>
    <message>
        <source>Gives the few layers that would ruin the model the target&apos;s wider type. It needs the data.</source>
        <translation>让少数会毁掉模型精度的层使用目标平台更宽的类型。需要数据。</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>Granularity</source>
        <translation>粒度</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Hardest for 8 bits</source>
        <translation>最难用 8 位表示</translation>
    </message>
    <message>
        <source>Head: %1 (guessed).</source>
        <translation>检测头：%1（推测）。</translation>
    </message>
    <message>
        <source>Head: %1.</source>
        <translation>检测头：%1。</translation>
    </message>
    <message>
        <source>Host I/O</source>
        <translation>主机 I/O</translation>
    </message>
    <message>
        <source>How a detector&apos;s outputs become boxes: a built-in head such as yolov8, or a head file. The default is a guess.</source>
        <translation>检测器的输出如何转换为框：内置检测头（如 yolov8）或检测头文件。默认自动推测。</translation>
    </message>
    <message>
        <source>How an activation&apos;s range is picked from its histogram.</source>
        <translation>如何根据直方图选取激活的范围。</translation>
    </message>
    <message>
        <source>How images get that size: crop, stretch, letterbox or letterbox-top-left.</source>
        <translation>图像如何调整到该尺寸：crop、stretch、letterbox 或 letterbox-top-left。</translation>
    </message>
    <message>
        <source>How many earlier values come before each frame.</source>
        <translation>每帧之前附带多少个先前的值。</translation>
    </message>
    <message>
        <source>How many of a weight&apos;s values share one scale.</source>
        <translation>权重中有多少个值共用一个缩放因子。</translation>
    </message>
    <message>
        <source>How many samples are compared layer by layer. The default is 32, or 2 for a decoder; 0 skips it.</source>
        <translation>逐层比较的样本数。默认为 32，解码器为 2；0 表示跳过。</translation>
    </message>
    <message>
        <source>How many samples run at once. The default is one for each core.</source>
        <translation>同时运行的样本数。默认每个核心一个。</translation>
    </message>
    <message>
        <source>How much of the centre a crop keeps, such as 224/256.</source>
        <translation>裁剪时保留的中心比例，例如 224/256。</translation>
    </message>
    <message>
        <source>How ranges are picked: auto, minmax, percentile, entropy or mse. All but auto also turn off the recovery that --with does not name.</source>
        <translation>范围的选取方式：auto、minmax、percentile、entropy 或 mse。除 auto 外，其余都会关闭 --with 未指定的精度恢复。</translation>
    </message>
    <message>
        <source>How the model is scored: classify, detect, segment, embed, language or signal. The default is a guess.</source>
        <translation>模型的评分方式：classify、detect、segment、embed、language 或 signal。默认自动推测。</translation>
    </message>
    <message>
        <source>How the node is written. QDQ and QOperator need calibration data; dynamic and weights-only quantization do not.</source>
        <translation>节点的写出方式。QDQ 和 QOperator 需要校准数据；动态量化和仅权重量化不需要。</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR 版本</translation>
    </message>
    <message>
        <source>If size matters, choose narrower weights for the nodes that still hold most in float.</source>
        <translation>若在意大小，请为浮点权重仍然最多的节点选择更窄的权重类型。</translation>
    </message>
    <message>
        <source>If that is right, quantizing has ruined this file.</source>
        <translation>如果这些都没有问题，则是量化毁掉了此文件。</translation>
    </message>
    <message>
        <source>If the outputs differ, find the first tensor that does.</source>
        <translation>若输出不同，找出第一个出现差异的张量。</translation>
    </message>
    <message>
        <source>Image preprocessing to start from: unit (RGB, 0 to 1; the default), imagenet, caffe, signed, raw, yolo or yolox. This and the next options take INPUT=VALUE to set one input only.</source>
        <translation>作为起点的图像预处理：unit（RGB，0 至 1；默认）、imagenet、caffe、signed、raw、yolo 或 yolox。此选项及后面几个选项可用 INPUT=VALUE 只设置一个输入。</translation>
    </message>
    <message>
        <source>Image size, where the model does not fix it.</source>
        <translation>图像尺寸（模型未固定时）。</translation>
    </message>
    <message>
        <source>ImageNet (torchvision, timm)</source>
        <translation>ImageNet（torchvision、timm）</translation>
    </message>
    <message>
        <source>Imported from ONNX Runtime&apos;s profiler</source>
        <translation>从 ONNX Runtime 的性能分析器导入</translation>
    </message>
    <message>
        <source>In float: %1.</source>
        <translation>浮点时：%1。</translation>
    </message>
    <message>
        <source>In opset %1 it is %2 version %3, and only version %4 fuses.</source>
        <translation>在算子集 %1 中它是 %2 的版本 %3，而只有版本 %4 能融合。</translation>
    </message>
    <message>
        <source>Indices and other</source>
        <translation>索引及其他</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Input and output types differ</source>
        <translation>输入与输出类型不同</translation>
    </message>
    <message>
        <source>Input:  %1  %2</source>
        <translation>输入：%1  %2</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Inside control flow</source>
        <translation>位于控制流内部</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Integer chains</source>
        <translation>整数链</translation>
    </message>
    <message>
        <source>Intel&apos;s OpenVINO, reading the ONNX file itself.</source>
        <translation>Intel 的 OpenVINO，直接读取 ONNX 文件。</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message>
        <source>It becomes MatMulNBits, which fails for blocks of %1.</source>
        <translation>它会变成 MatMulNBits，而后者在块大小为 %1 时失败。</translation>
    </message>
    <message>
        <source>It becomes MatMulNBits, which gives wrong numbers for blocks of %1.</source>
        <translation>它会变成 MatMulNBits，而后者在块大小为 %1 时给出错误数值。</translation>
    </message>
    <message>
        <source>It cannot be used as %1: %2</source>
        <translation>无法将其用作 %1：%2</translation>
    </message>
    <message>
        <source>It changes no value, and keeps the runtime from quantizing the node beside it.</source>
        <translation>它不改变任何值，只是阻止运行时量化其相邻的节点。</translation>
    </message>
    <message>
        <source>It changes nothing, and is removed as the model loads.</source>
        <translation>它不改变任何值，会在模型加载时被移除。</translation>
    </message>
    <message>
        <source>It computes the same as “%1”, and is merged with it.</source>
        <translation>它与“%1”的计算相同，已与之合并。</translation>
    </message>
    <message>
        <source>It converts an input of the graph.</source>
        <translation>它转换图的一个输入。</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>它崩溃了。</translation>
    </message>
    <message>
        <source>It decides whether int8 activations fuse, and whether 8-bit products can saturate.</source>
        <translation>它决定 int8 激活能否融合，以及 8 位乘积是否会饱和。</translation>
    </message>
    <message>
        <source>It dequantizes an output of the graph.</source>
        <translation>它对图的一个输出进行反量化。</translation>
    </message>
    <message>
        <source>It dequantizes the int32 tensor “%1”, and %2 dequantizes no int32.</source>
        <translation>它对 int32 张量“%1”反量化，而 %2 不支持 int32 的反量化。</translation>
    </message>
    <message>
        <source>It ended with the code %1. %2</source>
        <translation>它以代码 %1 退出。%2</translation>
    </message>
    <message>
        <source>It expands a stored weight to float.</source>
        <translation>它将存储的权重展开为浮点。</translation>
    </message>
    <message>
        <source>It goes to the host together with “%1”.</source>
        <translation>它随“%1”一起转到主机。</translation>
    </message>
    <message>
        <source>It has more than %L1 names, attributes, dimensions and other entries.</source>
        <translation>其名称、属性、维度及其他条目超过 %L1 个。</translation>
    </message>
    <message>
        <source>It has more than %L1 nodes, those of subgraphs and function calls included.</source>
        <translation>它的节点超过 %L1 个（含子图和函数调用中的节点）。</translation>
    </message>
    <message>
        <source>It has no Q or DQ node around it.</source>
        <translation>它周围没有 Q 或 DQ 节点。</translation>
    </message>
    <message>
        <source>It has no input or output “%1”.</source>
        <translation>它没有输入或输出“%1”。</translation>
    </message>
    <message>
        <source>It has no input “%1”.</source>
        <translation>它没有输入“%1”。</translation>
    </message>
    <message>
        <source>It has no labels for any of the samples, such as “%1”.</source>
        <translation>其中没有任何样本的标签，例如“%1”。</translation>
    </message>
    <message>
        <source>It has no output “%1”.</source>
        <translation>它没有输出“%1”。</translation>
    </message>
    <message>
        <source>It has no such %1 as “%2”.</source>
        <translation>它没有像“%2”这样的 %1。</translation>
    </message>
    <message>
        <source>It has no text file and no mask with the name of a sample, such as “%1”. Masks must not be JPEG files.</source>
        <translation>其中没有与样本（例如“%1”）同名的文本文件或掩码。掩码不能是 JPEG 文件。</translation>
    </message>
    <message>
        <source>It has no zero point, which means uint8 in ONNX. %1 takes it for int8, so the upper half of the range is cut off.</source>
        <translation>它没有零点，在 ONNX 中这表示 uint8。%1 将其当作 int8，因此范围的上半部分被截掉。</translation>
    </message>
    <message>
        <source>It has the class %1, but the model has only the classes 0 to %2. A class map, or the names of the model&apos;s classes, would say which is which.</source>
        <translation>其中有类别 %1，但模型只有类别 0 至 %2。提供类别映射或模型的类别名称即可确定对应关系。</translation>
    </message>
    <message>
        <source>It has the scale %1, and %2 takes only positive ones.</source>
        <translation>它的缩放因子为 %1，而 %2 只接受正值。</translation>
    </message>
    <message>
        <source>It is a constant.</source>
        <translation>它是常量。</translation>
    </message>
    <message>
        <source>It is a list, as COCO&apos;s results are. Labels have “images”, “annotations” and “categories”.</source>
        <translation>它是一个列表，与 COCO 的结果文件一样。标签应包含“images”、“annotations”和“categories”。</translation>
    </message>
    <message>
        <source>It is computed once, as the model loads.</source>
        <translation>它只在模型加载时计算一次。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>命令为空。</translation>
    </message>
    <message>
        <source>It is folded into a constant or a range, and has no node of its own any more.</source>
        <translation>它已折叠进常量或范围，不再有自己的节点。</translation>
    </message>
    <message>
        <source>It is folded into “%1” as the model loads.</source>
        <translation>它会在模型加载时折叠进“%1”。</translation>
    </message>
    <message>
        <source>It is folded into “%1”.</source>
        <translation>它已折叠进“%1”。</translation>
    </message>
    <message>
        <source>It is in float, and the NPU takes only Int8 layers.</source>
        <translation>它是浮点的，而 NPU 只接受 Int8 层。</translation>
    </message>
    <message>
        <source>It is in no quantized unit, and %1 takes a lone Q or DQ only with one scale.</source>
        <translation>它不属于任何量化单元，而 %1 只接受带单个缩放因子的孤立 Q 或 DQ。</translation>
    </message>
    <message>
        <source>It is inside the %1 “%2”, which the target does not run.</source>
        <translation>它位于 %1“%2”内部，而目标平台不运行该节点。</translation>
    </message>
    <message>
        <source>It is one of %1 operators that spell out a %2. %3</source>
        <translation>它是拼成一个 %2 的 %1 个算子之一。%3</translation>
    </message>
    <message>
        <source>It is part of one %1, which “%2” stands for.</source>
        <translation>它是一个 %1 的一部分，由“%2”代表。</translation>
    </message>
    <message>
        <source>It is part of the quantized kernel of “%1”.</source>
        <translation>它是“%1”的量化内核的一部分。</translation>
    </message>
    <message>
        <source>It leaves out every class of the labels, such as %1. The labels&apos; classes belong in the first column, and the model&apos;s in the second.</source>
        <translation>它略去了标签的所有类别，例如 %1。标签的类别应在第一列，模型的类别应在第二列。</translation>
    </message>
    <message>
        <source>It must print a number last, but printed “%1”.</source>
        <translation>它最后必须输出一个数字，但输出的是“%1”。</translation>
    </message>
    <message>
        <source>It needs a device with this target: “report --device” measures there.</source>
        <translation>需要具备此目标平台的设备：“report --device”可在其上测量。</translation>
    </message>
    <message>
        <source>It quantizes an input of the graph.</source>
        <translation>它对图的一个输入进行量化。</translation>
    </message>
    <message>
        <source>It runs as a step of its own, before float work.</source>
        <translation>它在浮点计算之前作为单独一步运行。</translation>
    </message>
    <message>
        <source>It runs as a step of its own, behind float work.</source>
        <translation>它在浮点计算之后作为单独一步运行。</translation>
    </message>
    <message>
        <source>It runs here only because the fused kernel ignores the axis; without optimizations it fails.</source>
        <translation>它在此能运行只是因为融合内核忽略了轴；关闭优化后就会失败。</translation>
    </message>
    <message>
        <source>It runs in float, since this file has only its weights quantized.</source>
        <translation>它以浮点运行，因为此文件只量化了权重。</translation>
    </message>
    <message>
        <source>It runs on integers, as %1.</source>
        <translation>它以整数运行，内核为 %1。</translation>
    </message>
    <message>
        <source>It runs on integers, but its int8 weights reach %1. Without VNNI, x86 adds pairs of uint8 × int8 products in 16 bits, which large inputs overflow once weights pass 64.</source>
        <translation>它以整数运行，但其 int8 权重达到 %1。没有 VNNI 时，x86 以 16 位对成对的 uint8 × int8 乘积求和；权重超过 64 后，较大的输入会导致溢出。</translation>
    </message>
    <message>
        <source>It should keep the numbers, and does not. %1</source>
        <translation>它本应保持数值不变，但实际上没有。%1</translation>
    </message>
    <message>
        <source>It takes %1 ms, and the source %2 ms.</source>
        <translation>它耗时 %1 ms，源模型耗时 %2 ms。</translation>
    </message>
    <message>
        <source>It turns the integer result of “%1” into float.</source>
        <translation>它将“%1”的整数结果转为浮点。</translation>
    </message>
    <message>
        <source>It was not asked for.</source>
        <translation>未要求测量。</translation>
    </message>
    <message>
        <source>It works on shapes, indices or truth values, which are never quantized.</source>
        <translation>它处理的是形状、索引或布尔值，这些从不量化。</translation>
    </message>
    <message>
        <source>It would be a partition all by itself, which the provider leaves to the host.</source>
        <translation>它会独自构成一个分区，提供程序将其留给主机。</translation>
    </message>
    <message>
        <source>It would make things worse. %1</source>
        <translation>它会使情况更糟。%1</translation>
    </message>
    <message>
        <source>It would not help.</source>
        <translation>它不会有帮助。</translation>
    </message>
    <message>
        <source>It would undo another fix.</source>
        <translation>它会抵消另一项修复。</translation>
    </message>
    <message>
        <source>Its 95% interval</source>
        <translation>其 95% 置信区间</translation>
    </message>
    <message>
        <source>Its activations are %1, and the quantized %2 takes %3.</source>
        <translation>其激活为 %1，而量化的 %2 接受 %3。</translation>
    </message>
    <message>
        <source>Its beta is %1, and the quantized kernel needs 1.</source>
        <translation>其 beta 为 %1，而量化内核要求为 1。</translation>
    </message>
    <message>
        <source>Its blocked tensor has rank %1, and %2 takes at most rank 2.</source>
        <translation>其分块张量的秩为 %1，而 %2 最多接受秩 2。</translation>
    </message>
    <message>
        <source>Its boxes are for an image that is %1 wide and %2 high, but upright it is %2 wide and %1 high.</source>
        <translation>它的框对应宽 %1、高 %2 的图像，但图像摆正后宽 %2、高 %1。</translation>
    </message>
    <message>
        <source>Its commands need the statistics in %1.</source>
        <translation>其中的命令需要 %1 中的统计数据。</translation>
    </message>
    <message>
        <source>Its data file “%1” lies outside the model&apos;s folder.</source>
        <translation>其数据文件“%1”位于模型文件夹之外。</translation>
    </message>
    <message>
        <source>Its element type %1 is unknown.</source>
        <translation>其元素类型 %1 未知。</translation>
    </message>
    <message>
        <source>Its first input is %1, but “%2” is %3.</source>
        <translation>其第一个输入为 %1，但“%2”为 %3。</translation>
    </message>
    <message>
        <source>Its float output “%1” has %2 readers, where the kernel needs one QuantizeLinear.</source>
        <translation>其浮点输出“%1”有 %2 个读取方，而内核要求只有一个 QuantizeLinear。</translation>
    </message>
    <message>
        <source>Its float output “%1” is also an output of the graph.</source>
        <translation>其浮点输出“%1”同时也是图的输出。</translation>
    </message>
    <message>
        <source>Its input and output have one scale, but the runtime compares them only where both state a zero point.</source>
        <translation>其输入和输出的缩放因子相同，但只有两者都写明零点时运行时才会比较。</translation>
    </message>
    <message>
        <source>Its input is %1 without a zero point. The runtime repeats that pair behind it as uint8, which cuts off all negative values.</source>
        <translation>其输入是不带零点的 %1。运行时在它之后以 uint8 重复该节点对，从而截掉所有负值。</translation>
    </message>
    <message>
        <source>Its input is int8, which needs an int8 weight, but the weight is %1.</source>
        <translation>其输入为 int8，需要 int8 权重，但权重为 %1。</translation>
    </message>
    <message>
        <source>Its inputs are quantized and its output is not, and %1 has no such %2.</source>
        <translation>其输入已量化而输出未量化，%1 没有这样的 %2。</translation>
    </message>
    <message>
        <source>Its int8 output has no zero point. The runtime makes up one of uint8, which the kernel then refuses.</source>
        <translation>其 int8 输出没有零点。运行时会补一个 uint8 零点，随后被内核拒绝。</translation>
    </message>
    <message>
        <source>Its label is %1, but the output “%2” has only the classes 0 to %3.</source>
        <translation>其标签为 %1，但输出“%2”只有类别 0 至 %3。</translation>
    </message>
    <message>
        <source>Its label is negative.</source>
        <translation>其标签为负数。</translation>
    </message>
    <message>
        <source>Its length differs between the models, so it has no SQNR.</source>
        <translation>它在两个模型中的长度不同，因此没有 SQNR。</translation>
    </message>
    <message>
        <source>Its output “%1” would change.</source>
        <translation>其输出“%1”会改变。</translation>
    </message>
    <message>
        <source>Its scale is %1, so the largest code is not the largest value.</source>
        <translation>其缩放因子为 %1，因此最大的编码不是最大的值。</translation>
    </message>
    <message>
        <source>Its scale or zero point is not a constant.</source>
        <translation>其缩放因子或零点不是常量。</translation>
    </message>
    <message>
        <source>Its scales have the shape %1, which does not fit axis %2 of “%3” %4.</source>
        <translation>其缩放因子的形状为 %1，与“%3”%4 的轴 %2 不匹配。</translation>
    </message>
    <message>
        <source>Its size is %1, and that of the source %2.</source>
        <translation>其大小为 %1，源模型为 %2。</translation>
    </message>
    <message>
        <source>Its subgraphs and functions are nested more than %1 levels deep.</source>
        <translation>其子图和函数的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>Its weight has a scale for each channel and no zero point. The runtime makes up a single one, which QGemm then refuses.</source>
        <translation>其权重每个通道有一个缩放因子但没有零点。运行时只补一个零点，随后被 QGemm 拒绝。</translation>
    </message>
    <message>
        <source>Its weight has blocks of %1 along axis %2, and the weight-only kernel needs a power of two from 16 up, along axis 0.</source>
        <translation>其权重沿轴 %2 按大小 %1 分块，而仅权重内核要求沿轴 0、大小为不小于 16 的 2 的幂。</translation>
    </message>
    <message>
        <source>Its weight is %1, and the quantized %2 takes %3.</source>
        <translation>其权重为 %1，而量化的 %2 接受 %3。</translation>
    </message>
    <message>
        <source>Its weight is in float.</source>
        <translation>其权重为浮点。</translation>
    </message>
    <message>
        <source>Its weight is read as %1, and the arithmetic is done in float.</source>
        <translation>其权重按 %1 读取，计算以浮点进行。</translation>
    </message>
    <message>
        <source>Its whole table is expanded on every run, where GatherBlockQuantized would expand only the rows that it picks.</source>
        <translation>每次运行都会展开整张表，而 GatherBlockQuantized 只展开所选的行。</translation>
    </message>
    <message>
        <source>Its zero point is not a constant.</source>
        <translation>其零点不是常量。</translation>
    </message>
    <message>
        <source>JSON has no comments, NaN or Infinity, and its text stands in double quotes.</source>
        <translation>JSON 不支持注释、NaN 或 Infinity，文本须放在双引号中。</translation>
    </message>
    <message numerus="yes">
        <source>Judged on %n sample(s) that calibration did not see.</source>
        <translation>
            <numerusform>已用 %n 个未参与校准的样本评估。</numerusform>
        </translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL 散度</translation>
    </message>
    <message>
        <source>Keep a node in float.</source>
        <translation>让某个节点保持浮点。</translation>
    </message>
    <message>
        <source>Keep in Float</source>
        <translation>保持浮点</translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation>保持浮点</translation>
    </message>
    <message>
        <source>Keep int8 on x86</source>
        <translation>在 x86 上保留 int8</translation>
    </message>
    <message>
        <source>Keep the AveragePool in float, or pad its input so that the windows fit.</source>
        <translation>让 AveragePool 保持浮点，或填充其输入，使窗口恰好容纳得下。</translation>
    </message>
    <message>
        <source>Keep the Resize in float, or keep its region inside the input.</source>
        <translation>让 Resize 保持浮点，或使其区域不超出输入。</translation>
    </message>
    <message>
        <source>Keep the biases in float</source>
        <translation>偏置保持浮点</translation>
    </message>
    <message>
        <source>Keep the biases in float.</source>
        <translation>让偏置保持浮点。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Kernel time, profiler on</source>
        <translation>内核时间（开启分析器）</translation>
    </message>
    <message>
        <source>Kind of work (ms)</source>
        <translation>工作类型（ms）</translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation>标签：%1</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message numerus="yes">
        <source>Labels for %n sample(s) from %1.</source>
        <translation>
            <numerusform>%n 个样本的标签来自 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>Largest changes (ms)</source>
        <translation>最大变化（ms）</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Latency (ms)</source>
        <translation>延迟（ms）</translation>
    </message>
    <message>
        <source>Latency was not measured. %1</source>
        <translation>未测量延迟。%1</translation>
    </message>
    <message>
        <source>Latency: %1.</source>
        <translation>延迟：%1。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Layer normalization is spelled out in small operators</source>
        <translation>层归一化被拆成了多个小算子</translation>
    </message>
    <message>
        <source>Layers most to blame</source>
        <translation>误差贡献最大的层</translation>
    </message>
    <message>
        <source>Layers that cause most error</source>
        <translation>造成误差最多的层</translation>
    </message>
    <message>
        <source>Laying out</source>
        <translation>正在布局</translation>
    </message>
    <message>
        <source>Layout changes</source>
        <translation>布局变换</translation>
    </message>
    <message>
        <source>Least error (MSE)</source>
        <translation>最小误差（MSE）</translation>
    </message>
    <message>
        <source>Leave out the worst samples, so that the page holds none of your photographs.</source>
        <translation>略去最差样本，使页面不包含您的任何照片。</translation>
    </message>
    <message>
        <source>Leaves cheap operators in float unless they lie between integer layers.</source>
        <translation>让开销小的算子保持浮点，除非它们位于整数层之间。</translation>
    </message>
    <message>
        <source>Leaves the Q of each input and the DQ of each output to the CPU, so that integers cross to the NPU.</source>
        <translation>将每个输入的 Q 和每个输出的 DQ 留给 CPU，使传给 NPU 的是整数。</translation>
    </message>
    <message>
        <source>Leaves the target for the host CPU.</source>
        <translation>离开目标平台，转到主机 CPU 上运行。</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>已跳过。%1</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has %n cell(s), and the first line has %2.</source>
        <translation>
            <numerusform>第 %1 行有 %n 个单元格，而第一行有 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 has no class.</source>
        <translation>第 %1 行没有类别。</translation>
    </message>
    <message>
        <source>Line %1 has no member “text”. Name the one that holds the text.</source>
        <translation>第 %1 行没有成员“text”。请指定包含文本的成员。</translation>
    </message>
    <message>
        <source>Line %1 has several numbers, so it is not clear which is the class. Give its column the title “label”.</source>
        <translation>第 %1 行有多个数字，无法确定哪个是类别。请将类别所在列的标题设为“label”。</translation>
    </message>
    <message>
        <source>Line %1 is empty. Each line must name one class.</source>
        <translation>第 %1 行为空。每行必须给出一个类别名称。</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>第 %1 行不是 JSON：%2。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Line %1: “%2” is neither a class index nor one of the class names.</source>
        <translation>第 %1 行：“%2”既不是类别索引，也不是类别名称。</translation>
    </message>
    <message>
        <source>Line %1: “%2” is not a class index. It must be a whole number, counted from 0, unless the names of the model&apos;s classes are given.</source>
        <translation>第 %1 行：“%2”不是类别索引。除非给出模型的类别名称，否则必须是从 0 起算的整数。</translation>
    </message>
    <message>
        <source>Line %1: “%2” is the name of several classes. Give its index instead.</source>
        <translation>第 %1 行：有多个类别名为“%2”。请改用其索引。</translation>
    </message>
    <message>
        <source>Lines %1 and %2 give different classes to “%3”.</source>
        <translation>第 %1 行和第 %2 行为“%3”给出了不同的类别。</translation>
    </message>
    <message>
        <source>List every layer, in the order of the graph.</source>
        <translation>按图中顺序列出每一层。</translation>
    </message>
    <message>
        <source>List every node too.</source>
        <translation>同时列出每个节点。</translation>
    </message>
    <message>
        <source>List how two graphs differ, through Q/DQ and renames.</source>
        <translation>列出两个图的差异，不受 Q/DQ 和重命名干扰。</translation>
    </message>
    <message>
        <source>List the targets and their options, or show how a model fares on each.</source>
        <translation>列出目标平台及其选项，或显示模型在各平台上的表现。</translation>
    </message>
    <message>
        <source>List, add, remove, test or clean the devices to profile on.</source>
        <translation>列出、添加、移除、测试或清理用于性能分析的设备。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>Loading the model into the runtime</source>
        <translation>正在将模型加载到运行时</translation>
    </message>
    <message>
        <source>Loading “%1”</source>
        <translation>正在加载“%1”</translation>
    </message>
    <message>
        <source>Log-mel features (Whisper)</source>
        <translation>对数梅尔特征（Whisper）</translation>
    </message>
    <message>
        <source>Looking for the layers that cause the error</source>
        <translation>正在查找造成误差的层</translation>
    </message>
    <message>
        <source>Looking for where the device and the host part</source>
        <translation>正在查找设备与主机开始出现差异的位置</translation>
    </message>
    <message>
        <source>Lost (−)</source>
        <translation>丢失（−）</translation>
    </message>
    <message>
        <source>Lower the opset and the IR version</source>
        <translation>降低算子集和 IR 版本</translation>
    </message>
    <message>
        <source>Lower the opset or the IR version, or deploy on a newer release.</source>
        <translation>请降低算子集或 IR 版本，或部署到更新的版本。</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>MACs in integers, predicted</source>
        <translation>整数 MAC 占比（预测）</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>MSE</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Make a tensor an output.</source>
        <translation>将张量设为输出。</translation>
    </message>
    <message>
        <source>Make its operator a quantized unit, or give the tensor a single scale.</source>
        <translation>使其算子成为量化单元，或为该张量使用单个缩放因子。</translation>
    </message>
    <message>
        <source>Make single scales scalars</source>
        <translation>将单个缩放因子变为标量</translation>
    </message>
    <message>
        <source>Make the activations int8</source>
        <translation>将激活改为 int8</translation>
    </message>
    <message>
        <source>Make the activations uint8</source>
        <translation>将激活改为 uint8</translation>
    </message>
    <message>
        <source>Make the activations uint8, or set the session option session.qdqisint8allowed.</source>
        <translation>请将激活改为 uint8，或设置会话选项 session.qdqisint8allowed。</translation>
    </message>
    <message>
        <source>Make the initializers constant</source>
        <translation>将初始化器变为常量</translation>
    </message>
    <message>
        <source>Make the output range start and end at the activation&apos;s bounds, so that the activation can go.</source>
        <translation>使输出范围的两端与激活函数的边界一致，这样即可去掉激活函数。</translation>
    </message>
    <message>
        <source>Make the weights uint8</source>
        <translation>将权重改为 uint8</translation>
    </message>
    <message>
        <source>Many attention weights would round to zero, so the MatMuls that apply them stay in float.</source>
        <translation>许多注意力权重会被舍入为零，因此使用它们的 MatMul 保持浮点。</translation>
    </message>
    <message>
        <source>MatMulInteger cannot transpose its input</source>
        <translation>MatMulInteger 不能转置其输入</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Matching operators</source>
        <translation>正在匹配算子</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Measure a model, or two in turns, on a device and show where the time goes.</source>
        <translation>在设备上测量一个模型（或交替测量两个），并显示时间花在何处。</translation>
    </message>
    <message>
        <source>Measure a quantized model against its float model, and find where error arises.</source>
        <translation>对照浮点模型测量量化模型，并找出误差的来源。</translation>
    </message>
    <message>
        <source>Measure latency there: an address or a saved device. By default it is measured on this computer, and only for a target that runs on the CPU.</source>
        <translation>在该处测量延迟：地址或已保存的设备。默认在本机测量，且仅限在 CPU 上运行的目标平台。</translation>
    </message>
    <message>
        <source>Measure latency there: an address or a saved device. The default is this computer.</source>
        <translation>测量延迟的位置：地址或已保存的设备。默认为本机。</translation>
    </message>
    <message numerus="yes">
        <source>Measured on %n sample(s) with ONNX Runtime on the CPU, against %1.</source>
        <translation>
            <numerusform>使用 ONNX Runtime 在 CPU 上以 %n 个样本测得，基准为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Measured with %1.</source>
        <translation>测量环境：%1。</translation>
    </message>
    <message>
        <source>Measuring latency</source>
        <translation>正在测量延迟</translation>
    </message>
    <message>
        <source>Measuring mix %1</source>
        <translation>正在测量组合 %1</translation>
    </message>
    <message>
        <source>Measuring the layers&apos; inputs</source>
        <translation>正在测量各层的输入</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Median (ms)</source>
        <translation>中位数（ms）</translation>
    </message>
    <message>
        <source>Median latency</source>
        <translation>延迟中位数</translation>
    </message>
    <message>
        <source>Mend the nodes around it.</source>
        <translation>修复它周围的节点。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Min-max</source>
        <translation>最小-最大值</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>Mixed precision</source>
        <translation>混合精度</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Most changed samples</source>
        <translation>变化最大的样本</translation>
    </message>
    <message>
        <source>Most of the error is there before the output is rounded, so it comes from the weights, or from inputs that are quantized at run time. Use finer scales, more bits or weight rounding.</source>
        <translation>大部分误差在输出舍入之前就已存在，因此来自权重或运行时才量化的输入。请使用更细的缩放粒度、更多位数或权重舍入。</translation>
    </message>
    <message>
        <source>Moves the outlier channels of a MatMul&apos;s input into its weights.</source>
        <translation>将 MatMul 输入中的离群通道转移到其权重中。</translation>
    </message>
    <message>
        <source>Multiplies pixels of 0 to 255. The default is 1/255.</source>
        <translation>与 0 至 255 的像素值相乘。默认为 1/255。</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>NVIDIA TensorRT on a GPU, with explicit quantization.</source>
        <translation>GPU 上的 NVIDIA TensorRT，使用显式量化。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s parser answers for TensorRT alone. Choose that as the target&apos;s runtime to verify.</source>
        <translation>NVIDIA 的解析器只代表独立的 TensorRT。若要验证，请将其选为目标平台的运行时。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name the task, or give a metric of your own.</source>
        <translation>请指定任务，或提供自定义指标。</translation>
    </message>
    <message>
        <source>Narrow the Range</source>
        <translation>收窄范围</translation>
    </message>
    <message>
        <source>Narrowed</source>
        <translation>已收窄</translation>
    </message>
    <message>
        <source>New (+)</source>
        <translation>新增（+）</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>No QuantizeLinear follows its %1 “%2”.</source>
        <translation>其 %1“%2”之后没有 QuantizeLinear。</translation>
    </message>
    <message>
        <source>No QuantizeLinear reads its output “%1”.</source>
        <translation>没有 QuantizeLinear 读取其输出“%1”。</translation>
    </message>
    <message>
        <source>No box is sure enough to draw</source>
        <translation>没有置信度足够高的框可绘制</translation>
    </message>
    <message>
        <source>No built-in head fits the values of the outputs: %1. Name one, or describe yours in a head file.</source>
        <translation>没有内置检测头与这些输出的值相符：%1。请指定一个，或在检测头文件中描述您的检测头。</translation>
    </message>
    <message>
        <source>No data was given.</source>
        <translation>未提供数据。</translation>
    </message>
    <message>
        <source>No device is called “%1”. Give one of %2, or an address that starts with ssh:// or adb://.</source>
        <translation>没有名为“%1”的设备。请指定 %2 之一，或以 ssh:// 或 adb:// 开头的地址。</translation>
    </message>
    <message>
        <source>No edit is named. “quantscope-cli edit --help” lists them.</source>
        <translation>未指定任何编辑。“quantscope-cli edit --help”会列出它们。</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>No fix applies, so the model is written as it is.</source>
        <translation>没有适用的修复，模型将原样写出。</translation>
    </message>
    <message>
        <source>No input has a dimension called “%1”.</source>
        <translation>没有输入含有名为“%1”的维度。</translation>
    </message>
    <message>
        <source>No input has a dimension “%1”. Name it by its symbol, or as INPUT:AXIS.</source>
        <translation>没有输入含维度“%1”。请用其符号或 INPUT:AXIS 指定。</translation>
    </message>
    <message>
        <source>No kernel multiplies %1 weights with these activations, so only the weights are quantized.</source>
        <translation>没有内核能将 %1 权重与这些激活相乘，因此只量化权重。</translation>
    </message>
    <message>
        <source>No kernel multiplies int8 activations with uint8 weights, so the weights are int8.</source>
        <translation>没有内核能将 int8 激活与 uint8 权重相乘，因此权重使用 int8。</translation>
    </message>
    <message>
        <source>No kernel of its own</source>
        <translation>没有自己的内核</translation>
    </message>
    <message>
        <source>No kernel takes input %1 of %2 quantized.</source>
        <translation>没有内核接受 %2 的输入 %1 为量化值。</translation>
    </message>
    <message>
        <source>No layer in the toolkit&apos;s log can be traced to some nodes.</source>
        <translation>部分节点在工具包日志中找不到对应的层。</translation>
    </message>
    <message>
        <source>No layer is widened: mixed precision needs the data itself.</source>
        <translation>未加宽任何层：混合精度需要数据本身。</translation>
    </message>
    <message>
        <source>No line has a class of the labels and a class of the model, as “17,8” would.</source>
        <translation>没有一行同时包含标签类别和模型类别（如“17,8”）。</translation>
    </message>
    <message>
        <source>No line names one of the samples and its class, as “%1,0” would.</source>
        <translation>没有一行像“%1,0”那样给出样本及其类别。</translation>
    </message>
    <message>
        <source>No node is chosen.</source>
        <translation>未选择任何节点。</translation>
    </message>
    <message>
        <source>No node is quantized: the file that is written is a float model.</source>
        <translation>没有节点被量化：写出的文件是浮点模型。</translation>
    </message>
    <message>
        <source>No node of its main graph makes a tensor “%1”.</source>
        <translation>其主图中没有节点生成张量“%1”。</translation>
    </message>
    <message>
        <source>No output has a shape for the task “%1”: %2.</source>
        <translation>没有输出的形状适合任务“%1”：%2。</translation>
    </message>
    <message>
        <source>No path leads from “%1” to “%2”.</source>
        <translation>从“%1”到“%2”没有路径。</translation>
    </message>
    <message>
        <source>No quantized kernel</source>
        <translation>没有量化内核</translation>
    </message>
    <message>
        <source>No quantized mix is within the goal, so nothing is quantized.</source>
        <translation>没有任何量化组合满足目标，因此不做任何量化。</translation>
    </message>
    <message>
        <source>No range is narrowed: the search needs the data itself.</source>
        <translation>未收窄任何范围：搜索需要数据本身。</translation>
    </message>
    <message>
        <source>No sample reached these nodes and no range is known for them, so they stay in float.</source>
        <translation>没有样本到达这些节点，其范围未知，因此它们保持浮点。</translation>
    </message>
    <message>
        <source>No samples were found. A folder of images, text, sound, .npy files, .npz files or test_data_set folders is needed.</source>
        <translation>未找到样本。需要一个包含图像、文本、声音、.npy 文件、.npz 文件或 test_data_set 文件夹的文件夹。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>Node “%1” has more inputs or outputs than %2 takes.</source>
        <translation>节点“%1”的输入或输出多于 %2 所接受的数量。</translation>
    </message>
    <message>
        <source>Node “%1” lacks “%2”, which %3 needs.</source>
        <translation>节点“%1”缺少 %3 所需的“%2”。</translation>
    </message>
    <message>
        <source>Node “%1” reads “%2”, which nothing makes.</source>
        <translation>节点“%1”读取“%2”，但没有节点生成它。</translation>
    </message>
    <message>
        <source>Node “%1” writes “%2”, which exists already.</source>
        <translation>节点“%1”写入“%2”，但它已存在。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Nodes that match %1</source>
        <translation>匹配 %1 的节点</translation>
    </message>
    <message>
        <source>Nodes whose data is not float32 are left as they are.</source>
        <translation>数据不是 float32 的节点保持原样。</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>节点：%1</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>Not measured.</source>
        <translation>未测量。</translation>
    </message>
    <message>
        <source>Not measured. %1</source>
        <translation>未测量。%1</translation>
    </message>
    <message>
        <source>Not quantized</source>
        <translation>未量化</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Nothing makes the output “%1”.</source>
        <translation>没有节点生成输出“%1”。</translation>
    </message>
    <message>
        <source>Nothing was predicted for “%1”: %2</source>
        <translation>未对“%1”作出预测：%2</translation>
    </message>
    <message>
        <source>ONNX Runtime CPU</source>
        <translation>ONNX Runtime CPU</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load the model: %1</source>
        <translation>ONNX Runtime 无法加载模型：%1</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot run the model: %1</source>
        <translation>ONNX Runtime 无法运行模型：%1</translation>
    </message>
    <message>
        <source>ONNX Runtime could not be loaded. Give the path of libonnxruntime.so on the device, or a library to copy there. %1</source>
        <translation>无法加载 ONNX Runtime。请给出设备上 libonnxruntime.so 的路径，或要复制过去的库。%1</translation>
    </message>
    <message>
        <source>ONNX Runtime failed: %1</source>
        <translation>ONNX Runtime 失败：%1</translation>
    </message>
    <message>
        <source>ONNX Runtime mishandles “antialias” and “axes” on integers</source>
        <translation>ONNX Runtime 对整数的“antialias”和“axes”处理有误</translation>
    </message>
    <message>
        <source>ONNX Runtime wrote a profile that is not valid JSON.</source>
        <translation>ONNX Runtime 写出的性能记录不是有效的 JSON。</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s CPU provider fuses float8 clusters that it cannot run. It loads this file only with session.disable_quant_qdq=1, which is how the file was checked.</source>
        <translation>ONNX Runtime 的 CPU 提供程序会融合它无法运行的 float8 簇。只有设置 session.disable_quant_qdq=1 才能加载此文件，检查时也是这样做的。</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s CPU provider, with its default graph optimizations.</source>
        <translation>ONNX Runtime 的 CPU 提供程序，使用默认的图优化。</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s TensorRT provider</source>
        <translation>ONNX Runtime 的 TensorRT 提供程序</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s float and integer kernels count its padding differently</source>
        <translation>ONNX Runtime 的浮点内核与整数内核对其填充的计数方式不同</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s integer kernel gets an axis of length 1 wrong</source>
        <translation>ONNX Runtime 的整数内核在长度为 1 的轴上会算错</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s library on the device or, on this computer, a Python environment that has it. By default it is looked for.</source>
        <translation>设备上的 ONNX Runtime 库；在本机上也可以是装有它的 Python 环境。默认自动查找。</translation>
    </message>
    <message>
        <source>ONNX has no “%1” in opset %2.</source>
        <translation>ONNX 的算子集 %2 中没有“%1”。</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX 模型 (*.onnx)</translation>
    </message>
    <message>
        <source>ONNX&apos;s checker objects to the new file, as it does to the source: %1</source>
        <translation>与源模型一样，ONNX 检查器对新文件也报告了问题：%1</translation>
    </message>
    <message>
        <source>ONNX&apos;s checker refuses the model: %1</source>
        <translation>ONNX 检查器拒绝了该模型：%1</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>Of the weights&apos; scales: tensor, channel or block:N.</source>
        <translation>权重缩放因子的粒度：tensor、channel 或 block:N。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>On %1, int8 activations need int8 weights.</source>
        <translation>在 %1 上，int8 激活需要 int8 权重。</translation>
    </message>
    <message>
        <source>On %1: %2 %3</source>
        <translation>在 %1 上：%2 %3</translation>
    </message>
    <message numerus="yes">
        <source>On %n sample(s) that calibration did not see.</source>
        <translation>
            <numerusform>基于 %n 个未参与校准的样本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %n sample(s) that calibration saw too.</source>
        <translation>
            <numerusform>基于 %n 个也参与了校准的样本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %n sample(s), against the file before the fixes. What quantizing it cost is not measured.</source>
        <translation>
            <numerusform>基于 %n 个样本，以修复前的文件为基准。未测量量化本身造成的损失。</numerusform>
        </translation>
    </message>
    <message>
        <source>On other inputs they may differ by a step.</source>
        <translation>在其他输入上可能相差一个步长。</translation>
    </message>
    <message>
        <source>On the accelerator</source>
        <translation>在加速器上</translation>
    </message>
    <message>
        <source>On the accelerator, in float</source>
        <translation>在加速器上，浮点</translation>
    </message>
    <message>
        <source>On the accelerator, in integers</source>
        <translation>在加速器上，整数</translation>
    </message>
    <message>
        <source>On the host</source>
        <translation>在主机上</translation>
    </message>
    <message>
        <source>On x86 the runtime turns int8 activations into uint8, but not the constant “%1”, so the types differ.</source>
        <translation>在 x86 上，运行时会将 int8 激活转为 uint8，但不转换常量“%1”，因此类型不一致。</translation>
    </message>
    <message>
        <source>On x86 the runtime turns int8 activations into uint8, but not “%1”, which is an input or output of the graph.</source>
        <translation>在 x86 上，运行时会将 int8 激活转为 uint8，但不转换“%1”，因为它是图的输入或输出。</translation>
    </message>
    <message>
        <source>On x86 the runtime turns int8 into uint8 only between a Q and a DQ with one constant zero point, which does not hold for “%1”.</source>
        <translation>在 x86 上，运行时只在具有同一常量零点的 Q 和 DQ 之间将 int8 转为 uint8，而“%1”不满足此条件。</translation>
    </message>
    <message>
        <source>On x86 the runtime turns its zero point into uint8 but leaves its output_dtype, and fails to load the model.</source>
        <translation>在 x86 上，运行时把其零点改为 uint8 却保留 output_dtype，因而无法加载模型。</translation>
    </message>
    <message>
        <source>One bit less</source>
        <translation>少一位</translation>
    </message>
    <message>
        <source>One bit less keeps x86 processors without VNNI from saturating their 16-bit sums.</source>
        <translation>少用一位可避免没有 VNNI 的 x86 处理器在 16 位求和时饱和。</translation>
    </message>
    <message>
        <source>One frame after another</source>
        <translation>逐帧</translation>
    </message>
    <message>
        <source>One input set the ranges, and no other was there to judge them.</source>
        <translation>范围仅由一个输入确定，且没有其他输入可用于评估。</translation>
    </message>
    <message>
        <source>One number is needed, or three with commas between them.</source>
        <translation>需要一个数，或以逗号分隔的三个数。</translation>
    </message>
    <message>
        <source>Only an x86 computer can show what ONNX Runtime does on x86.</source>
        <translation>只有 x86 计算机才能展示 ONNX Runtime 在 x86 上的行为。</translation>
    </message>
    <message>
        <source>Only its weight is quantized, and there is no weight-only kernel for %1.</source>
        <translation>只有其权重被量化，而 %1 没有仅权重内核。</translation>
    </message>
    <message>
        <source>Only its weight is quantized, to %1, and the weight-only kernel is chosen only for: %2.</source>
        <translation>只有其权重被量化为 %1，而仅权重内核只用于：%2。</translation>
    </message>
    <message>
        <source>Only the vendor&apos;s compiler can tell</source>
        <translation>只有厂商的编译器才能判断</translation>
    </message>
    <message>
        <source>Only the vendor&apos;s compiler can tell, and it has not.</source>
        <translation>只有厂商的编译器才能判断，而它尚未给出答案。</translation>
    </message>
    <message>
        <source>Open the bundled sample.</source>
        <translation>打开自带的示例。</translation>
    </message>
    <message>
        <source>OpenCV 5 reaches TIM-VX only with ENGINE_CLASSIC.</source>
        <translation>OpenCV 5 只有使用 ENGINE_CLASSIC 才能调用 TIM-VX。</translation>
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
        <translation>算子</translation>
    </message>
    <message>
        <source>Operator (ms)</source>
        <translation>算子（ms）</translation>
    </message>
    <message>
        <source>Opsets</source>
        <translation>算子集</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Other defaults: percentile, symmetric_activations, symmetric_weights, reduced_range.</source>
        <translation>其他默认值：percentile、symmetric_activations、symmetric_weights、reduced_range。</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群值</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Output “%1” differs by %2 between ONNX Runtime&apos;s optimized and plain runs of the file. Diagnose it for ort-cpu to find the cluster.</source>
        <translation>该文件在 ONNX Runtime 中优化运行与未优化运行时，输出“%1”相差 %2。请针对 ort-cpu 诊断以找出相应的簇。</translation>
    </message>
    <message>
        <source>Output “%1” has infinite or NaN values for the first sample.</source>
        <translation>对于第一个样本，输出“%1”含有无穷大或 NaN。</translation>
    </message>
    <message>
        <source>Output: %1  %2</source>
        <translation>输出：%1  %2</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Outputs against the host&apos;s</source>
        <translation>输出与主机对比</translation>
    </message>
    <message>
        <source>Outside its input it should give %1. The runtime resizes the codes and takes that value for a code, so it gives %2.</source>
        <translation>在输入范围之外它应给出 %1。运行时直接对量化码缩放，并把该值当作量化码，因此实际给出 %2。</translation>
    </message>
    <message>
        <source>Over an axis of length %1, the kernel overflows at output scales below 1/%2, and this one is 1/%3.</source>
        <translation>对于长度为 %1 的轴，输出缩放因子小于 1/%2 时内核会溢出，而此处为 1/%3。</translation>
    </message>
    <message>
        <source>Own (dB)</source>
        <translation>自身（dB）</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Parameters are not constant</source>
        <translation>参数不是常量</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Partitions, predicted</source>
        <translation>分区数（预测）</translation>
    </message>
    <message>
        <source>Partly float</source>
        <translation>部分浮点</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>Per channel</source>
        <translation>逐通道</translation>
    </message>
    <message>
        <source>Per tensor</source>
        <translation>逐张量</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>百分位</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>困惑度</translation>
    </message>
    <message>
        <source>Pin a dynamic dimension; may be repeated.</source>
        <translation>固定一个动态维度；可重复指定。</translation>
    </message>
    <message>
        <source>Pin every dynamic dimension to a size.</source>
        <translation>为每个动态维度固定一个大小。</translation>
    </message>
    <message>
        <source>Pin the dynamic dimensions</source>
        <translation>固定动态维度</translation>
    </message>
    <message>
        <source>Planned as %1</source>
        <translation>计划为 %1</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>数值精度</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Predicted SQNR (dB)</source>
        <translation>预测 SQNR（dB）</translation>
    </message>
    <message>
        <source>Predicted for %1:</source>
        <translation>针对 %1 的预测：</translation>
    </message>
    <message>
        <source>Predicted from the rules for %1, not measured.</source>
        <translation>根据 %1 的规则预测，并非实测。</translation>
    </message>
    <message>
        <source>Prefill (tokens/s)</source>
        <translation>预填充（词元/秒）</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>正在准备模型</translation>
    </message>
    <message>
        <source>Print one JSON document instead of text.</source>
        <translation>输出一个 JSON 文档而非文本。</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生成工具</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供程序</translation>
    </message>
    <message>
        <source>Provider (ms)</source>
        <translation>提供程序（ms）</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>提供程序</translation>
    </message>
    <message>
        <source>Proving the goal would take about %L1 samples to judge on.</source>
        <translation>要证实达到目标，约需 %L1 个评估样本。</translation>
    </message>
    <message>
        <source>Proving the rewrites</source>
        <translation>正在核验改写</translation>
    </message>
    <message>
        <source>Put a Q/DQ pair on every data input, constants included.</source>
        <translation>为每个数据输入（包括常量）加上一对 Q/DQ。</translation>
    </message>
    <message>
        <source>Put a Q/DQ pair on the output.</source>
        <translation>为输出加上一对 Q/DQ。</translation>
    </message>
    <message>
        <source>Q/DQ, conversions and layout</source>
        <translation>Q/DQ、转换和布局</translation>
    </message>
    <message>
        <source>QDQ</source>
        <translation>QDQ</translation>
    </message>
    <message>
        <source>QDQ clusters are not fused</source>
        <translation>QDQ 簇不会被融合</translation>
    </message>
    <message>
        <source>QOperator</source>
        <translation>QOperator</translation>
    </message>
    <message>
        <source>QOperator nodes are not supported</source>
        <translation>不支持 QOperator 节点</translation>
    </message>
    <message>
        <source>QOperator nodes take 8-bit integers only, so these are written as QDQ.</source>
        <translation>QOperator 节点只接受 8 位整数，因此这些节点写为 QDQ。</translation>
    </message>
    <message>
        <source>Qualcomm HTP</source>
        <translation>高通 HTP</translation>
    </message>
    <message>
        <source>Qualcomm&apos;s Hexagon NPU, through ONNX Runtime&apos;s QNN provider.</source>
        <translation>高通 Hexagon NPU，通过 ONNX Runtime 的 QNN 提供程序调用。</translation>
    </message>
    <message>
        <source>QuantScope cannot ask %1 itself.</source>
        <translation>QuantScope 无法直接询问 %1。</translation>
    </message>
    <message>
        <source>QuantScope had to stop</source>
        <translation>QuantScope 不得不停止运行</translation>
    </message>
    <message>
        <source>QuantScope has 1.24 built in. Name your own runtime to verify and to time with another.</source>
        <translation>QuantScope 内置 1.24。若要用其他版本验证和计时，请指定您自己的运行时。</translation>
    </message>
    <message>
        <source>QuantScope knows the steps from opset 13 to %1.</source>
        <translation>QuantScope 了解从算子集 13 到 %1 的各步变化。</translation>
    </message>
    <message>
        <source>QuantScope&apos;s files are gone from %1.</source>
        <translation>已从 %1 删除 QuantScope 的文件。</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Quantize</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Quantize a model for a target, and measure the result against its source.</source>
        <translation>针对目标平台量化模型，并对照源模型测量结果。</translation>
    </message>
    <message>
        <source>Quantize and dequantize</source>
        <translation>量化与反量化</translation>
    </message>
    <message>
        <source>Quantize inputs and outputs on the host</source>
        <translation>在主机上量化输入和输出</translation>
    </message>
    <message>
        <source>Quantize symmetrically, to int8.</source>
        <translation>对称量化为 int8。</translation>
    </message>
    <message>
        <source>Quantize the float model for this target instead.</source>
        <translation>请改为针对此目标平台量化浮点模型。</translation>
    </message>
    <message>
        <source>Quantize the weight along its output channels, or per tensor.</source>
        <translation>沿输出通道量化权重，或逐张量量化。</translation>
    </message>
    <message>
        <source>Quantize the weight per channel, or in blocks that the target takes.</source>
        <translation>逐通道量化权重，或使用目标平台接受的分块。</translation>
    </message>
    <message>
        <source>Quantize the weights symmetrically.</source>
        <translation>对称量化权重。</translation>
    </message>
    <message>
        <source>Quantize the weights to a type that goes with the activations.</source>
        <translation>将权重量化为与激活相配的类型。</translation>
    </message>
    <message>
        <source>Quantize these nodes, unless they were kept in float on purpose.</source>
        <translation>量化这些节点，除非是有意保持浮点。</translation>
    </message>
    <message>
        <source>Quantize these tensors to a type that the target has.</source>
        <translation>将这些张量量化为目标平台支持的类型。</translation>
    </message>
    <message>
        <source>Quantize these weights too, unless they were kept in float on purpose.</source>
        <translation>除非有意保持浮点，否则请一并量化这些权重。</translation>
    </message>
    <message>
        <source>Quantized</source>
        <translation>已量化</translation>
    </message>
    <message>
        <source>Quantized for %1</source>
        <translation>针对 %1 量化</translation>
    </message>
    <message>
        <source>Quantized weights are expanded to float</source>
        <translation>量化权重被展开为浮点</translation>
    </message>
    <message>
        <source>Quantizes to %1, with %2 activations and %3 weights.</source>
        <translation>量化为 %1，使用 %2 激活和 %3 权重。</translation>
    </message>
    <message>
        <source>RGB, 0 to 1</source>
        <translation>RGB，0 至 1</translation>
    </message>
    <message>
        <source>RGB, −1 to 1 (TensorFlow, ViT)</source>
        <translation>RGB，−1 至 1（TensorFlow、ViT）</translation>
    </message>
    <message>
        <source>Raise the model&apos;s opset.</source>
        <translation>提高模型的算子集版本。</translation>
    </message>
    <message>
        <source>Raise the opset</source>
        <translation>提高算子集版本</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Range clash</source>
        <translation>范围冲突</translation>
    </message>
    <message>
        <source>Range clash: “%1” spans %2 and “%3” only %4, so their Concat and what follows it stay in float.</source>
        <translation>范围冲突：“%1”的跨度为 %2，而“%3”只有 %4，因此它们的 Concat 及后续节点保持浮点。</translation>
    </message>
    <message>
        <source>Range search</source>
        <translation>范围搜索</translation>
    </message>
    <message>
        <source>Ranking the layers</source>
        <translation>正在对各层排序</translation>
    </message>
    <message>
        <source>Read from source</source>
        <translation>依据源代码</translation>
    </message>
    <message>
        <source>Reading statistics</source>
        <translation>正在读取统计数据</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>正在读取模型</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>精度恢复</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Release %1 runs this file with other kernels than %2, which is at hand. Name your own runtime.</source>
        <translation>版本 %1 运行此文件所用的内核与现有的 %2 不同。请指定您自己的运行时。</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>对策：%1</translation>
    </message>
    <message>
        <source>Remove the Clip, which changes no value.</source>
        <translation>移除该 Clip，它不改变任何值。</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Rename an input or an output.</source>
        <translation>重命名输入或输出。</translation>
    </message>
    <message>
        <source>Rename “%1” to “%2”</source>
        <translation>将“%1”重命名为“%2”</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>Repair the axis of the scales</source>
        <translation>修复缩放因子的轴</translation>
    </message>
    <message>
        <source>Repair the biases</source>
        <translation>修复偏置</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Replace operators by equivalent ones</source>
        <translation>用等价算子替换</translation>
    </message>
    <message>
        <source>Replace the operator by one that has a quantized kernel, or accept the conversions around it.</source>
        <translation>换用有量化内核的算子，或接受它前后的转换。</translation>
    </message>
    <message>
        <source>Replace the operator, or move it to the start or the end of the model.</source>
        <translation>替换该算子，或将其移到模型的开头或末尾。</translation>
    </message>
    <message>
        <source>Replace the weights by random ones, to share the file.</source>
        <translation>用随机权重替换原权重，以便分享文件。</translation>
    </message>
    <message>
        <source>Replacing weights</source>
        <translation>正在替换权重</translation>
    </message>
    <message>
        <source>Reproducing it</source>
        <translation>复现</translation>
    </message>
    <message>
        <source>Requantize each bias with the scale of its input times that of its weight.</source>
        <translation>以输入缩放因子与权重缩放因子之积重新量化每个偏置。</translation>
    </message>
    <message>
        <source>Requantize to symmetric int8</source>
        <translation>重新量化为对称 int8</translation>
    </message>
    <message>
        <source>Rescales channels between layers, so that narrow ones get their share of the steps.</source>
        <translation>在层之间重新缩放各通道，使范围窄的通道也能分到足够的步长。</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>Reset Choices</source>
        <translation>重置设置</translation>
    </message>
    <message>
        <source>Retyped</source>
        <translation>类型已变</translation>
    </message>
    <message>
        <source>Rewrite a quantized model so that more of it runs on a target.</source>
        <translation>改写量化模型，使其更多部分能在目标平台上运行。</translation>
    </message>
    <message>
        <source>Rewrite with operators that have integer kernels</source>
        <translation>用具有整数内核的算子改写</translation>
    </message>
    <message>
        <source>Rewriting the model changed what it computes, before any quantization. %1 Export it at opset %2, so that it needs no conversion.</source>
        <translation>在量化之前，改写模型就已改变了其计算结果。%1 请以算子集 %2 导出，使其无需转换。</translation>
    </message>
    <message>
        <source>Rewriting the model changed what it computes, before any quantization. %1 Try it without equalization.</source>
        <translation>在量化之前，改写模型就已改变了其计算结果。%1 请尝试关闭均衡。</translation>
    </message>
    <message>
        <source>Rise: %1 (95%: %2)</source>
        <translation>升幅：%1（95%：%2）</translation>
    </message>
    <message>
        <source>Rockchip NPU</source>
        <translation>瑞芯微 NPU</translation>
    </message>
    <message>
        <source>Rockchip&apos;s NPUs. The verdicts come from your own rknn-toolkit2.</source>
        <translation>瑞芯微的 NPU。判定来自您自己的 rknn-toolkit2。</translation>
    </message>
    <message>
        <source>Rounding the weights</source>
        <translation>正在舍入权重</translation>
    </message>
    <message>
        <source>Rounds each weight so as to cancel the errors of those before it. It needs the data.</source>
        <translation>舍入每个权重时抵消之前权重的误差。需要数据。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>规则 %1</translation>
    </message>
    <message>
        <source>Rule %1 matches no node of the model.</source>
        <translation>规则 %1 不匹配模型中的任何节点。</translation>
    </message>
    <message>
        <source>Run nothing, and show a saved run or a profile that ONNX Runtime wrote.</source>
        <translation>不运行，只显示已保存的运行或 ONNX Runtime 写出的性能记录。</translation>
    </message>
    <message>
        <source>Run samples through a float model and save the histogram of every tensor.</source>
        <translation>用浮点模型运行样本，并保存每个张量的直方图。</translation>
    </message>
    <message>
        <source>Run these in a POSIX shell, in the folder where this page was written.</source>
        <translation>请在写出本页的文件夹中，用 POSIX shell 运行这些命令。</translation>
    </message>
    <message>
        <source>Running the float model</source>
        <translation>正在运行浮点模型</translation>
    </message>
    <message>
        <source>Running the metric command</source>
        <translation>正在运行指标命令</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>正在运行模型</translation>
    </message>
    <message>
        <source>Runs on the target as a quantized kernel.</source>
        <translation>在目标平台上以量化内核运行。</translation>
    </message>
    <message>
        <source>Runs on the target, in floating point.</source>
        <translation>在目标平台上以浮点运行。</translation>
    </message>
    <message>
        <source>Runs saved in the project</source>
        <translation>项目中保存的运行</translation>
    </message>
    <message>
        <source>Runs, but is known to give wrong numbers.</source>
        <translation>能运行，但已知会给出错误数值。</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>SQNR (dB)</source>
        <translation>SQNR（dB）</translation>
    </message>
    <message>
        <source>SQNR, dB</source>
        <translation>SQNR，dB</translation>
    </message>
    <message numerus="yes">
        <source>SQNR: %1 dB (the worst output, over %n sample(s))</source>
        <translation>
            <numerusform>SQNR：%1 dB（最差输出，共 %n 个样本）</numerusform>
        </translation>
    </message>
    <message>
        <source>SQNR: %1.</source>
        <translation>SQNR：%1。</translation>
    </message>
    <message>
        <source>Same boxes as float</source>
        <translation>框与浮点一致</translation>
    </message>
    <message>
        <source>Same class as float</source>
        <translation>类别与浮点一致</translation>
    </message>
    <message>
        <source>Same masks as float</source>
        <translation>掩码与浮点一致</translation>
    </message>
    <message>
        <source>Same neighbours as float</source>
        <translation>近邻与浮点一致</translation>
    </message>
    <message>
        <source>Same objects as float</source>
        <translation>物体与浮点一致</translation>
    </message>
    <message>
        <source>Same token as float</source>
        <translation>与浮点相同的词元</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Sample %1: %2</source>
        <translation>样本 %1：%2</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Samples that calibrated the model also judge it, so other inputs may fare worse.</source>
        <translation>用于校准的样本也用于评估，因此其他输入的表现可能更差。</translation>
    </message>
    <message>
        <source>Samples to judge the result on, kept out of calibration. --labels are then theirs.</source>
        <translation>用于评估结果的样本，不参与校准。此时 --labels 指这些样本的标签。</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和</translation>
    </message>
    <message>
        <source>Save MODEL&apos;s run, for --against and for the window.</source>
        <translation>保存 MODEL 的运行，供 --against 和窗口使用。</translation>
    </message>
    <message>
        <source>Save one sample in each file.</source>
        <translation>请在每个文件中只保存一个样本。</translation>
    </message>
    <message>
        <source>Save one sample in each file. If the first axis counts the steps of a streaming model, add --sequences, or say so in the data dialog&apos;s State tab.</source>
        <translation>请在每个文件中只保存一个样本。如果第一个轴是流式模型的步数，请加上 --sequences，或在数据对话框的“状态”选项卡中指明。</translation>
    </message>
    <message>
        <source>Say what a target runs in integers, what it does not, and why.</source>
        <translation>说明目标平台哪些部分以整数运行、哪些不是，以及原因。</translation>
    </message>
    <message>
        <source>Say what to cut out, with --node, --from or --to.</source>
        <translation>请用 --node、--from 或 --to 指明要截取的部分。</translation>
    </message>
    <message>
        <source>Scale Each Channel</source>
        <translation>逐通道缩放</translation>
    </message>
    <message>
        <source>Scales differ across data movement</source>
        <translation>数据搬运前后的缩放因子不同</translation>
    </message>
    <message>
        <source>Scales do not fit their tensor</source>
        <translation>缩放因子与其张量不匹配</translation>
    </message>
    <message>
        <source>Scales of the shape %1 do not fit axis %2 of a tensor %3.</source>
        <translation>形状为 %1 的缩放因子与张量 %3 的轴 %2 不匹配。</translation>
    </message>
    <message>
        <source>Scales run along the wrong axis</source>
        <translation>缩放因子所在的轴错误</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Section %1</source>
        <translation>第 %1 段</translation>
    </message>
    <message>
        <source>See what fuses and what falls back, choose per node, and measure on the device.</source>
        <translation>查看哪些融合、哪些回退，逐节点设置，并在设备上实测。</translation>
    </message>
    <message>
        <source>Segmentation</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>将%1设为 %2</translation>
    </message>
    <message>
        <source>Set the dimensions %1</source>
        <translation>设置维度 %1</translation>
    </message>
    <message>
        <source>Several scales where one is needed</source>
        <translation>需要单个缩放因子，却有多个</translation>
    </message>
    <message>
        <source>Shards are missing: these statistics hold %1 of the %2 samples.</source>
        <translation>缺少分片：这些统计数据只包含 %2 个样本中的 %1 个。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Shares of the model&apos;s MACs:</source>
        <translation>占模型 MAC 的比例：</translation>
    </message>
    <message>
        <source>Show ONNX&apos;s documentation of this operator in the model&apos;s opset instead.</source>
        <translation>改为显示该算子在模型算子集中的 ONNX 文档。</translation>
    </message>
    <message>
        <source>Show a model&apos;s inputs, outputs, size and operators.</source>
        <translation>显示模型的输入、输出、大小和算子。</translation>
    </message>
    <message>
        <source>Show both models&apos; answers to this many samples, the most changed first.</source>
        <translation>显示两个模型在指定数量样本上的结果，变化最大的在前。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Size (MB)</source>
        <translation>大小（MB）</translation>
    </message>
    <message>
        <source>Size of weights</source>
        <translation>权重大小</translation>
    </message>
    <message>
        <source>Size: %1.</source>
        <translation>大小：%1。</translation>
    </message>
    <message>
        <source>SmoothQuant</source>
        <translation>SmoothQuant</translation>
    </message>
    <message>
        <source>So small a difference may be noise.</source>
        <translation>这么小的差异可能只是噪声。</translation>
    </message>
    <message>
        <source>Sound can feed only a decoder with Whisper&apos;s tokens.</source>
        <translation>声音只能输入使用 Whisper 词元的解码器。</translation>
    </message>
    <message>
        <source>Sound feeds one input of floats, and the model needs values for %1. Name its state, or save the samples as .npz files.</source>
        <translation>声音只提供一个浮点输入，而模型需要 %1 的值。请指定其状态，或将样本保存为 .npz 文件。</translation>
    </message>
    <message>
        <source>Sound is resampled to this rate. The default is 16000.</source>
        <translation>声音将重采样到此采样率。默认为 16000。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Split at “%1”</source>
        <translation>在“%1”处拆分</translation>
    </message>
    <message>
        <source>Spread (IQR)</source>
        <translation>离散度（IQR）</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>Standardized waveform (wav2vec 2.0)</source>
        <translation>标准化波形（wav2vec 2.0）</translation>
    </message>
    <message numerus="yes">
        <source>Stands for %n node(s); double-click to see them.</source>
        <translation>
            <numerusform>代表 %n 个节点；双击可查看。</numerusform>
        </translation>
    </message>
    <message>
        <source>Start from a recipe file.</source>
        <translation>以方案文件为起点。</translation>
    </message>
    <message>
        <source>Statistics from “calibrate”; several shards are merged.</source>
        <translation>来自“calibrate”的统计数据；多个分片会被合并。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Store scales, zero points and weights as initializers that are not also graph inputs.</source>
        <translation>将缩放因子、零点和权重存为初始化器，且不要同时作为图的输入。</translation>
    </message>
    <message>
        <source>Store single scales and zero points with rank 0, and put no two Q/DQ pairs of one type in a row.</source>
        <translation>以秩 0 存储单个缩放因子和零点，且不要连续放置两对同类型的 Q/DQ。</translation>
    </message>
    <message>
        <source>Store the bias as int32 behind a DequantizeLinear, with beta folded into it.</source>
        <translation>将偏置存为 int32 并接 DequantizeLinear，同时把 beta 折叠进去。</translation>
    </message>
    <message>
        <source>Store the weights as uint8, and leave the session option off.</source>
        <translation>将权重存为 uint8，并关闭该会话选项。</translation>
    </message>
    <message>
        <source>Store the weights in the form that the target&apos;s weight-only kernel takes. Where it has none, quantize the activations too.</source>
        <translation>请按目标平台仅权重内核所需的形式存储权重。若没有该内核，请同时量化激活。</translation>
    </message>
    <message>
        <source>Subtracted after the scale, in the order of the channels.</source>
        <translation>缩放后减去的值，按通道顺序给出。</translation>
    </message>
    <message numerus="yes">
        <source>Such values are also in %n later tensor(s).</source>
        <translation>
            <numerusform>之后的 %n 个张量中也有这样的值。</numerusform>
        </translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Take NHWC there.</source>
        <translation>在此接收 NHWC。</translation>
    </message>
    <message>
        <source>Take back a range or a method that you chose for it. Otherwise, tune the model.</source>
        <translation>请撤销您为它选择的范围或方法。否则，请对模型调优。</translation>
    </message>
    <message>
        <source>Take channels last at “%1”</source>
        <translation>在“%1”处改为通道在后</translation>
    </message>
    <message>
        <source>Take one of N equal parts of the samples. I may count from 0 or from 1.</source>
        <translation>取样本 N 等份中的一份。I 可从 0 或 1 开始计数。</translation>
    </message>
    <message>
        <source>Take real constants for equal if no element differs by more than this.</source>
        <translation>若各元素之差都不超过此值，则视实数常量为相等。</translation>
    </message>
    <message>
        <source>Take the ranges from ONNX Runtime&apos;s calibration.json or a TensorRT calibration cache.</source>
        <translation>从 ONNX Runtime 的 calibration.json 或 TensorRT 校准缓存中读取范围。</translation>
    </message>
    <message>
        <source>Take this node and what follows it.</source>
        <translation>截取此节点及其下游。</translation>
    </message>
    <message>
        <source>Take this node and what leads to it; with --from, the paths between the two.</source>
        <translation>截取此节点及其上游；与 --from 同用时截取两者之间的路径。</translation>
    </message>
    <message>
        <source>Take this node. May be repeated.</source>
        <translation>截取此节点。可重复指定。</translation>
    </message>
    <message>
        <source>Take uint8 pixels at “%1”</source>
        <translation>在“%1”处接收 uint8 像素</translation>
    </message>
    <message>
        <source>Take uint8 pixels there, with the preprocessing folded into the first layer.</source>
        <translation>在此接收 uint8 像素，并把预处理折叠进第一层。</translation>
    </message>
    <message>
        <source>Takes the mean error of the rounded weights out of the bias.</source>
        <translation>从偏置中扣除权重舍入造成的平均误差。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标平台</translation>
    </message>
    <message>
        <source>Target status</source>
        <translation>目标平台状态</translation>
    </message>
    <message>
        <source>Task: %1 (guessed).</source>
        <translation>任务：%1（推测）。</translation>
    </message>
    <message>
        <source>Task: %1.</source>
        <translation>任务：%1。</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Tensor %1</source>
        <translation>张量 %1</translation>
    </message>
    <message>
        <source>Tensor “%1”: %2</source>
        <translation>张量“%1”：%2</translation>
    </message>
    <message>
        <source>TensorRT</source>
        <translation>TensorRT</translation>
    </message>
    <message>
        <source>TensorRT alone</source>
        <translation>单独使用 TensorRT</translation>
    </message>
    <message>
        <source>TensorRT for RTX</source>
        <translation>TensorRT for RTX</translation>
    </message>
    <message>
        <source>Tested on the real runtime</source>
        <translation>已在真实运行时上测试</translation>
    </message>
    <message>
        <source>Text gives no values for the input “%1”. Save the samples as .npz files instead.</source>
        <translation>文本无法为输入“%1”提供值。请改为将样本保存为 .npz 文件。</translation>
    </message>
    <message>
        <source>Text needs an input for tokens, such as “input_ids”, and the model&apos;s inputs are: %1.</source>
        <translation>文本需要词元输入（如“input_ids”），而模型的输入是：%1。</translation>
    </message>
    <message>
        <source>Text needs the model&apos;s tokenizer.json, and there is none beside the model. Name the file.</source>
        <translation>文本需要模型的 tokenizer.json，但模型旁没有。请指定该文件。</translation>
    </message>
    <message>
        <source>The %1 “%2” stands between it and a QuantizeLinear with %3, whose range reaches past the bounds of the %1.</source>
        <translation>%1“%2”位于它与一个 QuantizeLinear（%3）之间，后者的范围超出了 %1 的边界。</translation>
    </message>
    <message>
        <source>The %1 “%2” stands between it and its QuantizeLinear.</source>
        <translation>%1“%2”位于它与其 QuantizeLinear 之间。</translation>
    </message>
    <message>
        <source>The %1 “%2” stays, because the scale behind it has the shape [1].</source>
        <translation>%1“%2”被保留，因为其后的缩放因子形状为 [1]。</translation>
    </message>
    <message>
        <source>The Concat has one scale for “%1”, which reaches %2, and “%3”, which reaches only %4 and loses most of its resolution. Give it 16 bits, or keep it in float.</source>
        <translation>该 Concat 让“%1”（达到 %2）与“%3”（只达到 %4）共用一个缩放因子，后者因此损失了大部分分辨率。请为其使用 16 位，或保持浮点。</translation>
    </message>
    <message>
        <source>The DequantizeLinear “%1” before it is not taken.</source>
        <translation>它之前的 DequantizeLinear“%1”未被接受。</translation>
    </message>
    <message>
        <source>The NPU&apos;s compiler comes with its driver, so only the CPU plugin can be asked.</source>
        <translation>NPU 的编译器随驱动程序提供，因此只能询问 CPU 插件。</translation>
    </message>
    <message>
        <source>The NPU&apos;s rules are read from documents and from NNCF&apos;s source, and were never run.</source>
        <translation>NPU 的规则取自文档和 NNCF 源码，从未实际运行过。</translation>
    </message>
    <message>
        <source>The activation “%1” has a scale for each channel, which %2 allows only for constants.</source>
        <translation>激活“%1”的每个通道各有缩放因子，而 %2 只允许常量这样做。</translation>
    </message>
    <message>
        <source>The activation “%1” has a scale for each channel, which only a depthwise Conv can take.</source>
        <translation>激活“%1”每个通道有一个缩放因子，只有深度卷积 Conv 能接受。</translation>
    </message>
    <message>
        <source>The archive is damaged.</source>
        <translation>压缩包已损坏。</translation>
    </message>
    <message>
        <source>The array does not hold plain numbers. Save it without objects, text or named fields.</source>
        <translation>数组内容不是纯数值。保存时请勿包含对象、文本或命名字段。</translation>
    </message>
    <message>
        <source>The array has the shape %1, but the input “%2” takes %3.</source>
        <translation>数组的形状为 %1，但输入“%2”需要 %3。</translation>
    </message>
    <message>
        <source>The array holds %1, but the input “%2” takes %3. Arrays are fed as they are, so they must already be preprocessed.</source>
        <translation>数组的类型为 %1，但输入“%2”需要 %3。数组会原样输入，因此必须事先完成预处理。</translation>
    </message>
    <message>
        <source>The array holds values that do not fit into %1, which the input “%2” takes.</source>
        <translation>数组中的值超出了输入“%2”所需的 %1 的范围。</translation>
    </message>
    <message>
        <source>The array is cut short.</source>
        <translation>数组不完整。</translation>
    </message>
    <message>
        <source>The array is empty: its shape is %1.</source>
        <translation>数组为空：其形状为 %1。</translation>
    </message>
    <message>
        <source>The array “%1” has %2 steps. All arrays need the same number, from 1 to %L3.</source>
        <translation>数组“%1”有 %2 步。所有数组的步数必须相同，且在 1 到 %L3 之间。</translation>
    </message>
    <message>
        <source>The array “%1” is damaged.</source>
        <translation>数组“%1”已损坏。</translation>
    </message>
    <message>
        <source>The array&apos;s header is damaged.</source>
        <translation>数组的文件头已损坏。</translation>
    </message>
    <message>
        <source>The bias is in the wrong form</source>
        <translation>偏置的形式不对</translation>
    </message>
    <message>
        <source>The bias “%1” has the scale %2, but the kernel takes it to be %3, which makes the bias %4 times what it should be.</source>
        <translation>偏置“%1”的缩放因子为 %2，但内核将其当作 %3，使偏置变为应有值的 %4 倍。</translation>
    </message>
    <message>
        <source>The bias “%1” is %2, and the quantized kernel needs int32.</source>
        <translation>偏置“%1”为 %2，而量化内核需要 int32。</translation>
    </message>
    <message>
        <source>The channels seem to be on another axis: transpose the array.</source>
        <translation>通道似乎在另一个轴上：请转置数组。</translation>
    </message>
    <message>
        <source>The check is turned off.</source>
        <translation>检查已关闭。</translation>
    </message>
    <message>
        <source>The choices for “%1” have no effect: there is no such node, or it does no work at run time.</source>
        <translation>“%1”的设置无效：没有该节点，或它在运行时不做计算。</translation>
    </message>
    <message>
        <source>The choices for “%1” have no effect: there is no such tensor, or it is not quantized.</source>
        <translation>“%1”的设置无效：没有该张量，或它未被量化。</translation>
    </message>
    <message>
        <source>The cluster fuses although its weight is in blocks of %1, and the kernel then fails.</source>
        <translation>尽管权重按大小 %1 分块，该簇仍会融合，随后内核失败。</translation>
    </message>
    <message>
        <source>The cluster fuses although “%1” has scales of the shape %2, and the kernel takes only one.</source>
        <translation>尽管“%1”的缩放因子形状为 %2，该簇仍会融合，而内核只接受一个缩放因子。</translation>
    </message>
    <message>
        <source>The column of a table, or the member of a JSON line, that holds the text.</source>
        <translation>包含文本的表格列或 JSON 行成员。</translation>
    </message>
    <message>
        <source>The command “fix” can do it: %1 (%2).</source>
        <translation>“fix”命令可以完成：%1（%2）。</translation>
    </message>
    <message>
        <source>The constant “%1” of this %2 is in float.</source>
        <translation>此 %2 的常量“%1”是浮点的。</translation>
    </message>
    <message>
        <source>The crop fraction must be above 0 and at most 1.</source>
        <translation>裁剪比例必须大于 0 且不超过 1。</translation>
    </message>
    <message>
        <source>The cut would cross the tensor “%1”, whose type or rank is not known. Choose more nodes, or fewer.</source>
        <translation>截取边界会穿过张量“%1”，而其类型或秩未知。请多选或少选一些节点。</translation>
    </message>
    <message>
        <source>The default is not among the option&apos;s values.</source>
        <translation>默认值不在该选项的取值之中。</translation>
    </message>
    <message>
        <source>The device and the host part at “%1”, which “%2” computes (%3 dB).</source>
        <translation>设备与主机从“%2”计算的“%1”开始出现差异（%3 dB）。</translation>
    </message>
    <message>
        <source>The difference is within noise: “%1” takes %2 to %3 times as long as “%4”.</source>
        <translation>差异在噪声范围内：“%1”的耗时是“%4”的 %2 至 %3 倍。</translation>
    </message>
    <message>
        <source>The dimension “%1” cannot have the size %2.</source>
        <translation>维度“%1”的大小不能为 %2。</translation>
    </message>
    <message>
        <source>The dimension “%1” cannot have the size %2: the other sizes make it %3.</source>
        <translation>维度“%1”的大小不能是 %2：其他大小决定它为 %3。</translation>
    </message>
    <message>
        <source>The drop has no interval, since that needs the score of parts of the samples. %1</source>
        <translation>降幅没有置信区间，因为这需要各部分样本的得分。%1</translation>
    </message>
    <message>
        <source>The encoder that hears for a decoder of speech. The default is encoder_model.onnx beside it.</source>
        <translation>为语音解码器处理声音的编码器。默认为其旁的 encoder_model.onnx。</translation>
    </message>
    <message>
        <source>The file did not pass --fail-on %1.</source>
        <translation>该文件未通过 --fail-on %1。</translation>
    </message>
    <message>
        <source>The file does not say what these ranges are, so it needs data.</source>
        <translation>文件未给出这些范围，因此需要数据。</translation>
    </message>
    <message>
        <source>The file for the second part of a split.</source>
        <translation>拆分后第二部分的文件。</translation>
    </message>
    <message>
        <source>The file has IR version %1, and this release of %2 takes at most %3.</source>
        <translation>文件的 IR 版本为 %1，而此版本的 %2 最高支持 %3。</translation>
    </message>
    <message>
        <source>The file is too new for this release</source>
        <translation>文件对此版本而言太新</translation>
    </message>
    <message>
        <source>The file loads, but was not run: made-up inputs do not suit the source model either. Give a real sample as data to check it with. %1</source>
        <translation>文件可以加载，但未试运行：随机生成的输入同样不适用于源模型。请提供真实样本作为数据来检查它。%1</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写出的文件。</translation>
    </message>
    <message>
        <source>The file&apos;s size, such as 110MB. Within it, the 4-bit weights that matter most get 8 bits.</source>
        <translation>文件大小，如 110MB。在此范围内，最重要的 4 位权重将获得 8 位。</translation>
    </message>
    <message>
        <source>The fix “%1” loses much: the outputs have an SQNR of %2 dB against those before. It has only the old scales to go by. Quantizing the float model for %3, with calibration data, loses less.</source>
        <translation>修复“%1”损失较大：输出相对于之前的 SQNR 为 %2 dB。它只能依据原有的缩放因子。使用校准数据针对 %3 量化浮点模型，损失会更小。</translation>
    </message>
    <message>
        <source>The fix “%1” no longer applies to the model.</source>
        <translation>修复“%1”不再适用于该模型。</translation>
    </message>
    <message>
        <source>The float model gives no finite numbers for these samples, so there is nothing to compare.</source>
        <translation>浮点模型对这些样本没有给出有限数值，因此无从比较。</translation>
    </message>
    <message>
        <source>The float model scores near nothing on them: check the preprocessing and the labels.</source>
        <translation>浮点模型在这些样本上的得分接近零：请检查预处理和标签。</translation>
    </message>
    <message>
        <source>The float model scores next to nothing on these samples, so a small drop proves nothing.</source>
        <translation>浮点模型在这些样本上的得分接近零，因此降幅小并不能说明问题。</translation>
    </message>
    <message>
        <source>The float model that a quantized MODEL was made from, to compare it with.</source>
        <translation>量化的 MODEL 所源自的浮点模型，用于比较。</translation>
    </message>
    <message>
        <source>The float output is used too</source>
        <translation>浮点输出也被使用</translation>
    </message>
    <message>
        <source>The folder holds more than %L1 files.</source>
        <translation>文件夹中的文件超过 %L1 个。</translation>
    </message>
    <message>
        <source>The folder to write.</source>
        <translation>要写入的文件夹。</translation>
    </message>
    <message>
        <source>The function “%1” calls itself.</source>
        <translation>函数“%1”调用了自身。</translation>
    </message>
    <message>
        <source>The function “%1” holds weights of its own, which cannot be replaced.</source>
        <translation>函数“%1”自带权重，无法替换。</translation>
    </message>
    <message>
        <source>The goal for the loss of the task&apos;s score. Without labels, float&apos;s own answers are the labels.</source>
        <translation>任务得分降幅的目标。没有标签时，以浮点模型的结果作为标签。</translation>
    </message>
    <message>
        <source>The goal for the worst output&apos;s SQNR.</source>
        <translation>最差输出的 SQNR 目标。</translation>
    </message>
    <message>
        <source>The goal is met</source>
        <translation>已达到目标</translation>
    </message>
    <message>
        <source>The goal is not proven</source>
        <translation>尚未证实达到目标</translation>
    </message>
    <message>
        <source>The goal is out of reach</source>
        <translation>目标无法达到</translation>
    </message>
    <message>
        <source>The goal was not reached in time</source>
        <translation>未能在时限内达到目标</translation>
    </message>
    <message>
        <source>The graph has a cycle through node “%1”.</source>
        <translation>图中存在经过节点“%1”的环。</translation>
    </message>
    <message>
        <source>The head “%1” does not fit the model&apos;s outputs: %2.</source>
        <translation>检测头“%1”与模型的输出不符：%2。</translation>
    </message>
    <message>
        <source>The host dequantizes this output, so that integers cross from the accelerator.</source>
        <translation>主机对此输出反量化，使加速器传回的是整数。</translation>
    </message>
    <message>
        <source>The host does every conversion between float and integers.</source>
        <translation>浮点与整数之间的所有转换都由主机完成。</translation>
    </message>
    <message>
        <source>The host quantizes this input, so that integers cross to the accelerator.</source>
        <translation>主机对此输入量化，使传给加速器的是整数。</translation>
    </message>
    <message>
        <source>The id cannot be empty.</source>
        <translation>ID 不能为空。</translation>
    </message>
    <message>
        <source>The image cannot be read: %1.</source>
        <translation>无法读取图像：%1。</translation>
    </message>
    <message>
        <source>The image has 16 bits, but its values reach only %1, so it would be read as nearly black. Scale them to 16 or 8 bits, or give such samples as .npy files.</source>
        <translation>图像为 16 位，但其值最大只有 %1，读入后会几乎全黑。请将值缩放到 16 位或 8 位的范围，或以 .npy 文件提供此类样本。</translation>
    </message>
    <message>
        <source>The image holds floating-point values, whose range is not known. Give such samples as .npy files.</source>
        <translation>图像包含范围未知的浮点值。请以 .npy 文件提供此类样本。</translation>
    </message>
    <message>
        <source>The image is %L1 by %L2 pixels, and the limit is %L3 million pixels. Scale it down.</source>
        <translation>图像为 %L1 × %L2 像素，而上限为 %L3 百万像素。请将其缩小。</translation>
    </message>
    <message>
        <source>The image is cut short.</source>
        <translation>图像不完整。</translation>
    </message>
    <message>
        <source>The input “%1” has its channels last already, or is an output too.</source>
        <translation>输入“%1”已是通道在后，或同时是输出。</translation>
    </message>
    <message>
        <source>The input “%1” has no fixed shape, and runs as %2. For another, give data or the dimensions&apos; sizes.</source>
        <translation>输入“%1”没有固定形状，将以 %2 运行。如需其他形状，请提供数据或各维度的大小。</translation>
    </message>
    <message>
        <source>The input “%1” is %2, and %3 needs every size to be fixed.</source>
        <translation>输入“%1”为 %2，而 %3 要求所有大小都固定。</translation>
    </message>
    <message>
        <source>The input “%1” is %2, and not real numbers that pixels become.</source>
        <translation>输入“%1”是 %2，而不是由像素转换成的实数。</translation>
    </message>
    <message>
        <source>The input “%1” is %2, so it cannot take images that are %3 wide and %4 high.</source>
        <translation>输入“%1”为 %2，因此无法接受宽 %3、高 %4 的图像。</translation>
    </message>
    <message>
        <source>The input “%1” is %2, which does not have the layout %3.</source>
        <translation>输入“%1”为 %2，不是 %3 布局。</translation>
    </message>
    <message>
        <source>The input “%1” is %2, which is no batch of images.</source>
        <translation>输入“%1”是 %2，不是一批图像。</translation>
    </message>
    <message>
        <source>The input “%1” is %2, which is no image with 1 or 3 channels. Give the samples as .npy or .npz files instead.</source>
        <translation>输入“%1”为 %2，不是 1 或 3 通道的图像。请改用 .npy 或 .npz 文件提供样本。</translation>
    </message>
    <message>
        <source>The input “%1” of this %2 does not come from a DequantizeLinear.</source>
        <translation>此 %2 的输入“%1”不是来自 DequantizeLinear。</translation>
    </message>
    <message>
        <source>The input “%1” takes %2 values at a time, so a frame and its context must add up to that.</source>
        <translation>输入“%1”每次接收 %2 个值，因此一帧与其上下文之和必须等于该数。</translation>
    </message>
    <message>
        <source>The int8 tensor “%1” has %2 readers. On x86 the runtime turns int8 into uint8 only where there is one, and the nodes around a tensor that stays int8 do not fuse.</source>
        <translation>int8 张量“%1”有 %2 个读取方。在 x86 上，运行时只在仅有一个读取方时才将 int8 转为 uint8，而仍为 int8 的张量周围的节点不会融合。</translation>
    </message>
    <message>
        <source>The kernel takes one zero point for all channels, so the weights are symmetric.</source>
        <translation>内核要求所有通道共用一个零点，因此权重是对称的。</translation>
    </message>
    <message>
        <source>The kernel would misread the scales of its weight or its bias, so the runtime leaves it in float.</source>
        <translation>内核会误读其权重或偏置的缩放因子，因此运行时让它保持浮点。</translation>
    </message>
    <message>
        <source>The kernels account for only %1 of the median. A GPU provider only queues them; on any other, the load on the device has changed.</source>
        <translation>内核时间只占中位数的 %1。GPU 提供程序只是将内核排入队列；若是其他提供程序，则说明设备负载发生了变化。</translation>
    </message>
    <message>
        <source>The labels are not used, because no output holds one row of class scores.</source>
        <translation>未使用标签，因为没有输出是单行的类别得分。</translation>
    </message>
    <message>
        <source>The labels are not used, because they are not those of the task “%1”.</source>
        <translation>未使用标签，因为它们不是任务“%1”的标签。</translation>
    </message>
    <message>
        <source>The labels are not used.</source>
        <translation>未使用标签。</translation>
    </message>
    <message>
        <source>The labels have %L1.</source>
        <translation>标签中有 %L1 个。</translation>
    </message>
    <message>
        <source>The language of messages: en, de or zh_CN. The default is the system&apos;s.</source>
        <translation>消息的语言：en、de 或 zh_CN。默认跟随系统。</translation>
    </message>
    <message>
        <source>The layout program cannot be started: %1</source>
        <translation>无法启动布局程序：%1</translation>
    </message>
    <message>
        <source>The layout program stopped unexpectedly. %1</source>
        <translation>布局程序意外终止。%1</translation>
    </message>
    <message>
        <source>The layout program&apos;s answer does not fit the graph.</source>
        <translation>布局程序的结果与图不符。</translation>
    </message>
    <message>
        <source>The longest that one step may take.</source>
        <translation>单个步骤允许的最长时间。</translation>
    </message>
    <message>
        <source>The mask has the class %1, but the model has only the classes 0 to %2. A class map would say which is which.</source>
        <translation>掩码中有类别 %1，但模型只有类别 0 至 %2。提供类别映射即可确定对应关系。</translation>
    </message>
    <message>
        <source>The mask is in colour. Its values must be the classes: save it in grey, or with a palette.</source>
        <translation>掩码是彩色的。其值必须是类别：请保存为灰度图或调色板图像。</translation>
    </message>
    <message>
        <source>The mask is turned by a quarter against its photograph.</source>
        <translation>掩码相对于其照片旋转了 90°。</translation>
    </message>
    <message>
        <source>The mean must be a number.</source>
        <translation>均值必须是数字。</translation>
    </message>
    <message>
        <source>The metric command “%1” failed: %2</source>
        <translation>指标命令“%1”失败：%2</translation>
    </message>
    <message>
        <source>The metric gives no interval for them.</source>
        <translation>该指标无法为这些样本给出置信区间。</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The model as it is, on %1</source>
        <translation>模型现状，目标平台为 %1</translation>
    </message>
    <message>
        <source>The model did not run before, and runs now.</source>
        <translation>模型此前无法运行，现在可以了。</translation>
    </message>
    <message>
        <source>The model does not have the inputs and outputs of the float model.</source>
        <translation>该模型的输入和输出与浮点模型不一致。</translation>
    </message>
    <message numerus="yes">
        <source>The model finds %Ln object(s).</source>
        <translation>
            <numerusform>模型检测到 %Ln 个目标。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model finds next to nothing in these samples. Check the preprocessing (scale, mean, channel order).</source>
        <translation>模型在这些样本中几乎什么都没检测到。请检查预处理（缩放、均值、通道顺序）。</translation>
    </message>
    <message>
        <source>The model finds: %1</source>
        <translation>模型检测到：%1</translation>
    </message>
    <message>
        <source>The model has a perplexity of %1 on this text, which is little better than guessing. Check that the tokenizer is its own.</source>
        <translation>模型在此文本上的困惑度为 %1，与瞎猜相差无几。请检查分词器是否属于该模型。</translation>
    </message>
    <message>
        <source>The model has changed since it was calibrated, so it must be calibrated again.</source>
        <translation>模型在校准后已更改，因此必须重新校准。</translation>
    </message>
    <message>
        <source>The model has no input “%1” for the output “%2” to feed.</source>
        <translation>模型没有可供输出“%2”馈入的输入“%1”。</translation>
    </message>
    <message>
        <source>The model has no node “%1”, so its choices were left out.</source>
        <translation>模型中没有节点“%1”，已忽略其设置。</translation>
    </message>
    <message>
        <source>The model has no output “%1” to feed the input “%2” with.</source>
        <translation>模型没有可传给输入“%2”的输出“%1”。</translation>
    </message>
    <message>
        <source>The model has no output “%1”. Its outputs are: %2.</source>
        <translation>模型没有输出“%1”。其输出为：%2。</translation>
    </message>
    <message>
        <source>The model has no tensor “%1”, so its choices were left out.</source>
        <translation>模型中没有张量“%1”，已忽略其设置。</translation>
    </message>
    <message>
        <source>The model has opset %1, and this release of %2 takes at most %3.</source>
        <translation>模型的算子集为 %1，而此版本的 %2 最高支持 %3。</translation>
    </message>
    <message>
        <source>The model must be calibrated again. %1</source>
        <translation>模型需要重新校准。%1</translation>
    </message>
    <message>
        <source>The model says: %1 (%2)</source>
        <translation>模型的结果：%1（%2）</translation>
    </message>
    <message>
        <source>The model scores only %1 of 100 on the labels, which is next to nothing. Check the preprocessing (scale, mean, channel order) and that the labels count from 0.</source>
        <translation>按标签计，模型仅得 %1 分（满分 100），接近于零。请检查预处理（缩放、均值、通道顺序）以及标签是否从 0 起算。</translation>
    </message>
    <message>
        <source>The model to write.</source>
        <translation>要写出的模型。</translation>
    </message>
    <message>
        <source>The model with its fixes, on %1</source>
        <translation>已修复的模型，目标平台为 %1</translation>
    </message>
    <message>
        <source>The model&apos;s classes, one on each line.</source>
        <translation>模型的类别，每行一个。</translation>
    </message>
    <message>
        <source>The most tokens of a sample. The default is 128.</source>
        <translation>每个样本的最大词元数。默认为 128。</translation>
    </message>
    <message>
        <source>The name “%1” is empty or taken.</source>
        <translation>名称“%1”为空或已被占用。</translation>
    </message>
    <message>
        <source>The names are not used.</source>
        <translation>未使用这些名称。</translation>
    </message>
    <message>
        <source>The new values of sound in each step.</source>
        <translation>每一步新增的声音值个数。</translation>
    </message>
    <message>
        <source>The nodes in question cannot be rewritten safely.</source>
        <translation>相关节点无法安全地改写。</translation>
    </message>
    <message>
        <source>The one that holds the class.</source>
        <translation>包含类别的列或成员。</translation>
    </message>
    <message>
        <source>The opset is too old for these scales</source>
        <translation>算子集版本过低，不支持这些缩放因子</translation>
    </message>
    <message>
        <source>The opset keeps an operator from fusing</source>
        <translation>算子集版本使算子无法融合</translation>
    </message>
    <message>
        <source>The option “%1” of %2 cannot be “%3”. Its values are: %4.</source>
        <translation>%2 的选项“%1”不能为“%3”。可取值为：%4。</translation>
    </message>
    <message>
        <source>The output is not quantized</source>
        <translation>输出未量化</translation>
    </message>
    <message>
        <source>The output “%1” differs from the host&apos;s: the SQNR between the two is %2 dB.</source>
        <translation>输出“%1”与主机的不同：两者之间的 SQNR 为 %2 dB。</translation>
    </message>
    <message>
        <source>The output “%1” differs in length between the models, so it has no SQNR.</source>
        <translation>输出“%1”在两个模型中的长度不同，因此没有 SQNR。</translation>
    </message>
    <message>
        <source>The output “%1” does not hold a score for each class in both models.</source>
        <translation>输出“%1”并非在两个模型中都包含每个类别的得分。</translation>
    </message>
    <message>
        <source>The output “%1” does not hold a score for each token in both models.</source>
        <translation>输出“%1”并非在两个模型中都为每个词元给出得分。</translation>
    </message>
    <message>
        <source>The output “%1” is %2 in the float model and %3 in the other, so its values cannot be compared.</source>
        <translation>输出“%1”在浮点模型中为 %2，在另一个模型中为 %3，因此无法比较其值。</translation>
    </message>
    <message>
        <source>The output “%1” is %2, so it cannot feed the input “%3”, which takes %4.</source>
        <translation>输出“%1”是 %2，无法馈入接收 %4 的输入“%3”。</translation>
    </message>
    <message>
        <source>The output “%1” is %2, which does not fit the head “%3”.</source>
        <translation>输出“%1”的形状为 %2，与检测头“%3”不符。</translation>
    </message>
    <message>
        <source>The output “%1” is scored.</source>
        <translation>对输出“%1”评分。</translation>
    </message>
    <message>
        <source>The outputs are the same on made-up inputs.</source>
        <translation>在随机输入上输出相同。</translation>
    </message>
    <message>
        <source>The outputs are the same on the samples.</source>
        <translation>在样本上输出相同。</translation>
    </message>
    <message>
        <source>The outputs are those of the source.</source>
        <translation>输出与源模型相同。</translation>
    </message>
    <message>
        <source>The outputs change by up to %1 on made-up inputs (SQNR %2 dB).</source>
        <translation>在随机输入上输出最多变化 %1（SQNR %2 dB）。</translation>
    </message>
    <message>
        <source>The outputs change by up to %1 on the samples (SQNR %2 dB).</source>
        <translation>在样本上输出最多变化 %1（SQNR %2 dB）。</translation>
    </message>
    <message>
        <source>The outputs do not have a row for each cell of the head “%1” at %2×%3 pixels.</source>
        <translation>在 %2×%3 像素下，输出的行与检测头“%1”的网格单元不能一一对应。</translation>
    </message>
    <message>
        <source>The page to write.</source>
        <translation>要写出的页面。</translation>
    </message>
    <message>
        <source>The picture could not be written: %1</source>
        <translation>无法写出图片：%1</translation>
    </message>
    <message>
        <source>The picture is too large for PNG. Close some groups, or write SVG or PDF.</source>
        <translation>图片太大，无法保存为 PNG。请收起一些分组，或改用 SVG 或 PDF。</translation>
    </message>
    <message>
        <source>The picture of the sample “%1” cannot be written.</source>
        <translation>无法写出样本“%1”的图片。</translation>
    </message>
    <message>
        <source>The picture to write: a name that ends in .svg, .png or .pdf.</source>
        <translation>要写出的图片：名称以 .svg、.png 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>The picture would replace a file of the model.</source>
        <translation>图片会覆盖模型的文件。</translation>
    </message>
    <message>
        <source>The plan could not be tried on the data to improve it: %1</source>
        <translation>无法在数据上试运行计划以改进它：%1</translation>
    </message>
    <message numerus="yes">
        <source>The preprocessing does not suit the %n channel(s) of “%1”.</source>
        <translation>
            <numerusform>预处理不适合“%1”的 %n 个通道。</numerusform>
        </translation>
    </message>
    <message>
        <source>The preprocessing names the input “%1”, but the model&apos;s inputs are: %2.</source>
        <translation>预处理指定了输入“%1”，但模型的输入为：%2。</translation>
    </message>
    <message>
        <source>The project&apos;s metric command is not run until you give or confirm it yourself: %1</source>
        <translation>项目中的指标命令须由您亲自给出或确认后才会运行：%1</translation>
    </message>
    <message>
        <source>The provider makes one Gelu of it and its neighbours, but only in float.</source>
        <translation>提供程序会将它与相邻节点合成一个 Gelu，但仅限浮点。</translation>
    </message>
    <message>
        <source>The provider runs “%1” with channels last, so this Transpose falls away.</source>
        <translation>提供程序以通道在后的布局运行“%1”，因此该 Transpose 被消去。</translation>
    </message>
    <message>
        <source>The provider&apos;s plugin library, for --verify on an accelerator.</source>
        <translation>提供程序的插件库，用于在加速器上执行 --verify。</translation>
    </message>
    <message>
        <source>The quantized kernel runs on the host</source>
        <translation>量化内核在主机上运行</translation>
    </message>
    <message>
        <source>The quantized model to write.</source>
        <translation>要写出的量化模型。</translation>
    </message>
    <message>
        <source>The range of “%1” (%2) passes a bound of “%3” by less than half a step. The runtime fuses the cluster but keeps the %4, and fails to load the model.</source>
        <translation>“%1”的范围（%2）超出“%3”的边界不到半个步长。运行时会融合该簇但保留 %4，导致模型加载失败。</translation>
    </message>
    <message>
        <source>The range of “%1” does its work.</source>
        <translation>“%1”的范围已起到它的作用。</translation>
    </message>
    <message>
        <source>The ranges have not settled: for %1 of %2 tensors, a single sample widens the range by half or more. Calibrate on more samples, or look for an odd one.</source>
        <translation>范围尚未稳定：%2 个张量中有 %1 个因单个样本而使范围扩大一半以上。请用更多样本校准，或查找异常样本。</translation>
    </message>
    <message>
        <source>The regular expression “%1” is damaged, too slow or not supported.</source>
        <translation>正则表达式“%1”已损坏、过慢或不受支持。</translation>
    </message>
    <message>
        <source>The report is about one model, with nothing to compare it with.</source>
        <translation>本报告只涉及一个模型，没有可比较的对象。</translation>
    </message>
    <message>
        <source>The result does not run on made-up inputs; real samples may help. %1</source>
        <translation>结果无法在随机输入上运行；使用真实样本或许可行。%1</translation>
    </message>
    <message>
        <source>The result does not run. %1</source>
        <translation>结果无法运行。%1</translation>
    </message>
    <message>
        <source>The result has lost accuracy</source>
        <translation>结果的精度有所下降</translation>
    </message>
    <message>
        <source>The result is hardly smaller than its source</source>
        <translation>结果几乎不比源模型小</translation>
    </message>
    <message>
        <source>The result is slower than its source</source>
        <translation>结果比源模型慢</translation>
    </message>
    <message>
        <source>The result no longer does the source&apos;s job</source>
        <translation>结果已无法胜任源模型的任务</translation>
    </message>
    <message>
        <source>The rewritten model does not run. %1</source>
        <translation>改写后的模型无法运行。%1</translation>
    </message>
    <message>
        <source>The rows to show of each table.</source>
        <translation>每个表格显示的行数。</translation>
    </message>
    <message>
        <source>The rules of %1 cover release %2 and later, not “%3”.</source>
        <translation>%1 的规则适用于 %2 及更高版本，不包括“%3”。</translation>
    </message>
    <message>
        <source>The rules of %1 end at release %2, so %3 may do otherwise. Verify with that release.</source>
        <translation>%1 的规则只到版本 %2，%3 的行为可能不同。请用该版本验证。</translation>
    </message>
    <message>
        <source>The runner to deploy, for a device that the bundled ones do not fit.</source>
        <translation>要部署的运行器，用于自带运行器不适用的设备。</translation>
    </message>
    <message>
        <source>The runtime adds a QuantizeLinear with the output_dtype int8 beside it, turns that one&apos;s zero point into uint8, and fails to load the model.</source>
        <translation>运行时在它旁边添加 output_dtype 为 int8 的 QuantizeLinear，又把其零点改为 uint8，因而无法加载模型。</translation>
    </message>
    <message>
        <source>The runtime did not tell which nodes each partition holds. That takes a run from QuantScope with ONNX Runtime 1.24 or later.</source>
        <translation>运行时未告知各分区包含哪些节点。这需要由 QuantScope 使用 ONNX Runtime 1.24 或更高版本来运行。</translation>
    </message>
    <message>
        <source>The runtime fuses a Gemm only where all zero points are written out.</source>
        <translation>只有写明所有零点时，运行时才会融合 Gemm。</translation>
    </message>
    <message>
        <source>The runtime makes one Gemm of this MatMul and the Add behind it, and has no weight-only Gemm.</source>
        <translation>运行时会将此 MatMul 与其后的 Add 合成一个 Gemm，而它没有仅权重的 Gemm。</translation>
    </message>
    <message>
        <source>The runtime makes one Gemm of this MatMul and the Add behind it, whose operand “%1” is %2; the quantized Gemm needs int32.</source>
        <translation>运行时会将此 MatMul 与其后的 Add 合成一个 Gemm，而该 Add 的操作数“%1”为 %2；量化的 Gemm 需要 int32。</translation>
    </message>
    <message>
        <source>The runtime merges the Transposes “%1” and “%2”.</source>
        <translation>运行时会合并 Transpose 节点“%1”和“%2”。</translation>
    </message>
    <message>
        <source>The runtime merges two Q/DQ pairs beside it into one whose scale has the shape [1], and the quantized %1 then refuses that scale.</source>
        <translation>运行时会将它旁边的两对 Q/DQ 合并为一对，其缩放因子形状为 [1]，而量化的 %1 不接受该缩放因子。</translation>
    </message>
    <message>
        <source>The runtime&apos;s threads; 0 leaves them to it.</source>
        <translation>运行时的线程数；0 表示由运行时决定。</translation>
    </message>
    <message>
        <source>The same can be computed with: %1.</source>
        <translation>可用以下算子完成相同的计算：%1。</translation>
    </message>
    <message>
        <source>The sample “%1” would be counted twice: the shards overlap.</source>
        <translation>样本“%1”会被重复计入：分片有重叠。</translation>
    </message>
    <message>
        <source>The samples on which the two models differ most. They are not typical of the others.</source>
        <translation>两个模型差异最大的样本。它们不代表其他样本。</translation>
    </message>
    <message>
        <source>The scale must be a number other than 0.</source>
        <translation>缩放系数必须是非 0 的数字。</translation>
    </message>
    <message>
        <source>The scales and zero points around this %1 are not constants, so the runtime cannot tell that they are equal.</source>
        <translation>此 %1 前后的缩放因子和零点不是常量，因此运行时无法判断它们相等。</translation>
    </message>
    <message>
        <source>The scales of “%1” run along axis %2, and the kernel needs them along the output channels, axis %3.</source>
        <translation>“%1”的缩放因子沿轴 %2 排列，而内核要求沿输出通道，即轴 %3。</translation>
    </message>
    <message>
        <source>The score is that of the command “%1”.</source>
        <translation>得分由命令“%1”给出。</translation>
    </message>
    <message>
        <source>The session option session.qdqisint8allowed.</source>
        <translation>会话选项 session.qdqisint8allowed。</translation>
    </message>
    <message>
        <source>The session option session.x64quantprecision.</source>
        <translation>会话选项 session.x64quantprecision。</translation>
    </message>
    <message>
        <source>The shape %1 does not go with %L2 values.</source>
        <translation>形状 %1 与 %L2 个值不符。</translation>
    </message>
    <message>
        <source>The shape %1 is negative or has more than 2^40 elements.</source>
        <translation>形状 %1 含负数，或元素数超过 2^40。</translation>
    </message>
    <message>
        <source>The shape of “%1” is not known before the model runs, and %2 needs every size to be fixed.</source>
        <translation>“%1”的形状在模型运行前未知，而 %2 要求所有大小都固定。</translation>
    </message>
    <message>
        <source>The share of the values that the range must hold.</source>
        <translation>范围必须覆盖的值所占的比例。</translation>
    </message>
    <message>
        <source>The size of a dynamic dimension, when there is no --data. May be repeated.</source>
        <translation>没有 --data 时动态维度的大小。可重复指定。</translation>
    </message>
    <message>
        <source>The size of a layer&apos;s output depends on the values.</source>
        <translation>某一层输出的大小取决于具体的值。</translation>
    </message>
    <message>
        <source>The sound cannot be read: %1</source>
        <translation>无法读取声音：%1</translation>
    </message>
    <message>
        <source>The sound makes more than %L1 samples.</source>
        <translation>声音产生的样本超过 %L1 个。</translation>
    </message>
    <message>
        <source>The source does not run, so there is nothing to compare with.</source>
        <translation>源模型无法运行，因此没有可比较的对象。</translation>
    </message>
    <message>
        <source>The source itself scores next to nothing on these samples, so agreeing with it shows nothing.</source>
        <translation>源模型本身在这些样本上几乎不得分，因此与其一致并不能说明问题。</translation>
    </message>
    <message>
        <source>The sparse tensor “%1” is malformed or larger than %2.</source>
        <translation>稀疏张量“%1”格式错误或大于 %2。</translation>
    </message>
    <message>
        <source>The standard deviation must be a number other than 0.</source>
        <translation>标准差必须是非 0 的数字。</translation>
    </message>
    <message>
        <source>The state “%1” has no type and rank to start from. Save its first value with each sample.</source>
        <translation>状态“%1”没有可用于起始的类型和秩。请随每个样本保存其初始值。</translation>
    </message>
    <message>
        <source>The statistics are damaged or cut short. Calibrate again.</source>
        <translation>统计数据已损坏或不完整。请重新校准。</translation>
    </message>
    <message>
        <source>The statistics file to write.</source>
        <translation>要写出的统计文件。</translation>
    </message>
    <message>
        <source>The target %1 has no option “%2”. Its options are: %3.</source>
        <translation>目标平台 %1 没有选项“%2”。其选项有：%3。</translation>
    </message>
    <message>
        <source>The target %1 has no options.</source>
        <translation>目标平台 %1 没有选项。</translation>
    </message>
    <message>
        <source>The target has no such option or value.</source>
        <translation>目标平台没有这样的选项或取值。</translation>
    </message>
    <message>
        <source>The target is not this computer, so tuning for latency needs a device to measure on.</source>
        <translation>目标平台不是本机，因此针对延迟调优需要一台用于测量的设备。</translation>
    </message>
    <message>
        <source>The target is not this computer: profile the file on the device.</source>
        <translation>目标平台不是本机：请在设备上对该文件做性能分析。</translation>
    </message>
    <message>
        <source>The target is release %1, and %2 was asked. Name your own runtime to verify all verdicts.</source>
        <translation>目标平台是版本 %1，而询问的是 %2。请指定您自己的运行时以验证所有判定。</translation>
    </message>
    <message>
        <source>The target refuses the model, or fails at run time, because of this node.</source>
        <translation>目标平台因该节点而拒绝模型，或在运行时失败。</translation>
    </message>
    <message>
        <source>The target takes no short last block, so these weights have the next smaller block size that divides them.</source>
        <translation>目标平台不接受不完整的末块，因此这些权重改用能整除它们的较小块大小。</translation>
    </message>
    <message numerus="yes">
        <source>The tensor “%1” has %n NaN or infinite value(s) in the sample “%2”. Ranges come from the finite values.</source>
        <translation>
            <numerusform>张量“%1”在样本“%2”中有 %n 个 NaN 或无穷大值。范围取自有限值。</numerusform>
        </translation>
    </message>
    <message>
        <source>The tensor “%1” is NaN throughout, in “%2” and every other sample, so it has no range.</source>
        <translation>张量“%1”在“%2”及其他所有样本中全为 NaN，因此没有范围。</translation>
    </message>
    <message>
        <source>The text has no tokens.</source>
        <translation>文本没有词元。</translation>
    </message>
    <message>
        <source>The time limit ended the search; this is the best that it had found.</source>
        <translation>搜索因达到时限而结束；这是此前找到的最佳结果。</translation>
    </message>
    <message>
        <source>The times are unsteady: the middle half of the runs spans %1 of the median. Is the device busy or hot?</source>
        <translation>耗时不稳定：居中一半运行的跨度达到中位数的 %1。设备是否繁忙或过热？</translation>
    </message>
    <message>
        <source>The tokenizer makes the text many times longer.</source>
        <translation>分词器使文本变长了许多倍。</translation>
    </message>
    <message>
        <source>The toolkit lists no layer of its own for it.</source>
        <translation>工具包没有为它列出单独的层。</translation>
    </message>
    <message>
        <source>The toolkit runs it as %1.</source>
        <translation>工具包将它运行为 %1。</translation>
    </message>
    <message>
        <source>The toolkit takes its scales for the layers around it.</source>
        <translation>工具包将其缩放因子用于周围的层。</translation>
    </message>
    <message>
        <source>The two did not take turns, so the device may have changed in between.</source>
        <translation>两者不是交替运行的，其间设备状态可能已经改变。</translation>
    </message>
    <message>
        <source>The two graphs are the same.</source>
        <translation>两个图相同。</translation>
    </message>
    <message>
        <source>The two models&apos; masks in the output “%1” differ in size.</source>
        <translation>两个模型在输出“%1”中的掩码尺寸不同。</translation>
    </message>
    <message>
        <source>The two models&apos; outputs never have the same length.</source>
        <translation>两个模型的输出长度始终不同。</translation>
    </message>
    <message>
        <source>The type in which the node&apos;s weights are stored.</source>
        <translation>节点权重的存储类型。</translation>
    </message>
    <message>
        <source>The type of activations has no effect: they are uint8 in the dynamic format, and float in the weight-only one.</source>
        <translation>激活类型不起作用：动态格式中激活为 uint8，仅权重格式中为浮点。</translation>
    </message>
    <message>
        <source>The type of the data on an edge.</source>
        <translation>边上数据的类型。</translation>
    </message>
    <message>
        <source>The type of the values that flow in and out of the node.</source>
        <translation>流入和流出节点的值的类型。</translation>
    </message>
    <message>
        <source>The type or the rank of “%1” is not known, so it cannot be an output.</source>
        <translation>“%1”的类型或秩未知，因此不能作为输出。</translation>
    </message>
    <message>
        <source>The values of these nodes would overflow float16, or nearly, so they stay in float32.</source>
        <translation>这些节点的值会（或几乎会）使 float16 溢出，因此保持 float32。</translation>
    </message>
    <message>
        <source>The values of “%1” %2</source>
        <translation>“%1” %2 的值</translation>
    </message>
    <message>
        <source>The values reach only %1, but share their scale with “%2”, which reaches %3, as the inputs of a Concat do. Give them 16 bits, or keep them in float.</source>
        <translation>这些值只达到 %1，却像 Concat 的各输入那样与达到 %3 的“%2”共用缩放因子。请为其使用 16 位，或保持浮点。</translation>
    </message>
    <message>
        <source>The values run from %1 to %2, but the range ends at %3 and %4. Widen it, or calibrate on data like this.</source>
        <translation>值的分布为 %1 至 %2，但范围止于 %3 和 %4。请扩大范围，或用类似的数据校准。</translation>
    </message>
    <message>
        <source>The vocabulary has no token for “%1”, and none for unknown text.</source>
        <translation>词表中没有“%1”的词元，也没有用于未知文本的词元。</translation>
    </message>
    <message>
        <source>The weight is expanded to float as the model loads.</source>
        <translation>权重会在模型加载时展开为浮点。</translation>
    </message>
    <message>
        <source>The weight or the bias of “%1” does not fit its input.</source>
        <translation>“%1”的权重或偏置与其输入不匹配。</translation>
    </message>
    <message>
        <source>The weight-only kernel is not chosen when a QuantizeLinear, Relu or Clip is the next node.</source>
        <translation>下一个节点是 QuantizeLinear、Relu 或 Clip 时，不会选用仅权重内核。</translation>
    </message>
    <message>
        <source>The weight-only kernel takes no Gemm that scales or transposes, or whose bias is no vector.</source>
        <translation>仅权重内核不接受带缩放、转置或偏置不是向量的 Gemm。</translation>
    </message>
    <message>
        <source>The weight-only kernel takes no blocks of %1.</source>
        <translation>仅权重内核不接受大小为 %1 的块。</translation>
    </message>
    <message>
        <source>The weight-only kernels of %1 need blocks of one of these sizes: %2.</source>
        <translation>%1 的仅权重内核要求块大小为以下之一：%2。</translation>
    </message>
    <message>
        <source>The weight-only kernels of %1 take %2, not %3.</source>
        <translation>%1 的仅权重内核接受 %2，不接受 %3。</translation>
    </message>
    <message>
        <source>The widest channel spans %1, but half of the channels span %2 or less, and all share one scale. Use equalization or SmoothQuant, or 16 bits.</source>
        <translation>最宽的通道跨度为 %1，但一半通道的跨度不超过 %2，而它们共用一个缩放因子。请使用均衡、SmoothQuant 或 16 位。</translation>
    </message>
    <message>
        <source>The width and height of an image must be from 1 to %1.</source>
        <translation>图像的宽和高必须介于 1 与 %1 之间。</translation>
    </message>
    <message>
        <source>The zero points of its weight run from %1 to %2, and QLinearConv fails unless they are all equal.</source>
        <translation>其权重的零点从 %1 到 %2 不等，而 QLinearConv 要求它们全部相同，否则会失败。</translation>
    </message>
    <message numerus="yes">
        <source>There are more shards than the %n sample(s).</source>
        <translation>
            <numerusform>分片数多于样本数（%n 个）。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no samples to run the result on.</source>
        <translation>没有可用于运行结果的样本。</translation>
    </message>
    <message>
        <source>There are no samples.</source>
        <translation>没有样本。</translation>
    </message>
    <message>
        <source>There is no array for the input “%1”. The arrays are: %2.</source>
        <translation>没有对应输入“%1”的数组。现有数组为：%2。</translation>
    </message>
    <message>
        <source>There is no column “%1”, only: %2.</source>
        <translation>没有列“%1”，只有：%2。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有命令“%1”。</translation>
    </message>
    <message>
        <source>There is no edit “%1”.</source>
        <translation>没有编辑“%1”。</translation>
    </message>
    <message>
        <source>There is no node named “%1”.</source>
        <translation>没有名为“%1”的节点。</translation>
    </message>
    <message>
        <source>There is no sound in it.</source>
        <translation>其中没有声音。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有该文件或文件夹。</translation>
    </message>
    <message>
        <source>There is no tensor for the input “%1”.</source>
        <translation>输入“%1”没有对应的张量。</translation>
    </message>
    <message>
        <source>There is no text in it.</source>
        <translation>其中没有文本。</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, raise the limit if there is one, or use smaller samples.</source>
        <translation>内存不足。请关闭其他程序、提高内存限制（如有），或使用更小的样本。</translation>
    </message>
    <message>
        <source>There is nothing for it to change.</source>
        <translation>没有需要它更改的内容。</translation>
    </message>
    <message>
        <source>These Convs have too few channels for the integer kernels, and are faster in float.</source>
        <translation>这些 Conv 的通道数对整数内核来说太少，用浮点更快。</translation>
    </message>
    <message>
        <source>These latencies include the cost of the profiler.</source>
        <translation>这些延迟包含性能分析器的开销。</translation>
    </message>
    <message>
        <source>These nodes get plainer weights, since %1 would not run them as planned. %2</source>
        <translation>这些节点改用更简单的权重，因为 %1 不会按计划运行它们。%2</translation>
    </message>
    <message>
        <source>These nodes handle a mask, sizes, indices or positions, which must be exact, so they stay in float.</source>
        <translation>这些节点处理必须精确的掩码、尺寸、索引或位置，因此保持浮点。</translation>
    </message>
    <message>
        <source>These nodes run in float, because they have no Q and DQ nodes around them.</source>
        <translation>这些节点周围没有 Q 和 DQ 节点，因此以浮点运行。</translation>
    </message>
    <message>
        <source>These nodes spell out a normalization, whose squares fit no integer range, so they stay in float.</source>
        <translation>这些节点共同构成一个归一化，其中的平方值超出任何整数范围，因此保持浮点。</translation>
    </message>
    <message>
        <source>These nodes stay in float, since %1 would not run them as planned. %2</source>
        <translation>这些节点保持浮点，因为 %1 不会按计划运行它们。%2</translation>
    </message>
    <message>
        <source>These nodes touch integer operators that the file already has, and are left as they are.</source>
        <translation>这些节点与文件中已有的整数算子相连，因此保持原样。</translation>
    </message>
    <message>
        <source>These nodes, with %1% of the MACs, have %4 activations, because rounding theirs to 8 bits caused much of the error: on calibration samples the output&apos;s SQNR rose from %2 to %3 dB.</source>
        <translation>这些节点（占 MAC 的 %1%）使用 %4 激活，因为将其激活舍入到 8 位造成了很大一部分误差：在校准样本上，输出的 SQNR 从 %2 dB 升至 %3 dB。</translation>
    </message>
    <message>
        <source>These nodes, with %1% of the MACs, stay in float, because rounding their activations caused much of the error: on calibration samples the output&apos;s SQNR rose from %2 to %3 dB.</source>
        <translation>这些节点（占 MAC 的 %1%）保持浮点，因为舍入其激活造成了很大一部分误差：在校准样本上，输出的 SQNR 从 %2 dB 升至 %3 dB。</translation>
    </message>
    <message>
        <source>These statistics were made by a newer version of QuantScope.</source>
        <translation>这些统计数据由较新版本的 QuantScope 生成。</translation>
    </message>
    <message>
        <source>These statistics were made for another model.</source>
        <translation>这些统计数据属于另一个模型。</translation>
    </message>
    <message>
        <source>These weights are rounded to nearest: their correlations would not fit in memory.</source>
        <translation>这些权重采用就近舍入：内存容纳不下它们的相关矩阵。</translation>
    </message>
    <message>
        <source>These weights have 8 bits: they are the smallest, and fit within %1. With data, they would be chosen by their error.</source>
        <translation>这些权重为 8 位：它们最小，且不超出 %1。若有数据，则会按误差选择。</translation>
    </message>
    <message>
        <source>These weights have 8 bits: they cause the most error for their size, and fit within %1.</source>
        <translation>这些权重为 8 位：就其大小而言它们造成的误差最大，且不超出 %1。</translation>
    </message>
    <message>
        <source>These were measured earlier, perhaps with another recipe.</source>
        <translation>这些是先前测得的，当时的方案可能不同。</translation>
    </message>
    <message numerus="yes">
        <source>They part after %n token(s)</source>
        <translation>
            <numerusform>两者在 %n 个词元后出现分歧</numerusform>
        </translation>
    </message>
    <message>
        <source>They prove only that the drop is at most %1 points.</source>
        <translation>这些样本只能证实降幅不超过 %1 分。</translation>
    </message>
    <message>
        <source>They would fit axis %1.</source>
        <translation>它们与轴 %1 匹配。</translation>
    </message>
    <message>
        <source>This %1 becomes the layer %2, which %3 runs on the host.</source>
        <translation>此 %1 会成为 %2 层，%3 在主机上运行该层。</translation>
    </message>
    <message>
        <source>This %1 needs opset %2 for its type or its scales, and the model has opset %3.</source>
        <translation>此 %1 的类型或缩放因子需要算子集 %2，而模型使用的是算子集 %3。</translation>
    </message>
    <message>
        <source>This %1 only moves values, but its input has %2 and its output %3.</source>
        <translation>此 %1 只搬运数据，但其输入为 %2，输出为 %3。</translation>
    </message>
    <message>
        <source>This CPU&apos;s uint8 × int8 kernel saturates its 16-bit sums. Without that, the layer has %1 dB instead of %2 dB. Use reduced-range (7-bit) weights.</source>
        <translation>此 CPU 的 uint8 × int8 内核在 16 位求和时饱和。若无此问题，该层可达 %1 dB 而非 %2 dB。请使用缩减范围（7 位）的权重。</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>This decoder needs its encoder to hear sound, and there is no encoder_model.onnx beside it. Name the file.</source>
        <translation>此解码器需要编码器来处理声音，但其旁没有 encoder_model.onnx。请指定该文件。</translation>
    </message>
    <message>
        <source>This is not a NumPy .npz archive, or it is cut short.</source>
        <translation>这不是 NumPy .npz 压缩包，或文件不完整。</translation>
    </message>
    <message>
        <source>This is not a NumPy array.</source>
        <translation>这不是 NumPy 数组。</translation>
    </message>
    <message>
        <source>This is not a statistics file. They are made by “quantscope-cli calibrate”.</source>
        <translation>这不是统计文件。统计文件由“quantscope-cli calibrate”生成。</translation>
    </message>
    <message>
        <source>This member needs format version 2.</source>
        <translation>此字段需要格式版本 2。</translation>
    </message>
    <message>
        <source>This mix misses the goal</source>
        <translation>此组合未达到目标</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>本页</translation>
    </message>
    <message>
        <source>This target takes its weights in float, and shrinks them when it builds its engine.</source>
        <translation>此目标平台接收浮点权重，并在构建引擎时将其压缩。</translation>
    </message>
    <message>
        <source>Three numbers are needed, one for each channel.</source>
        <translation>需要三个数，每个通道一个。</translation>
    </message>
    <message>
        <source>Tidy the attributes</source>
        <translation>整理属性</translation>
    </message>
    <message>
        <source>Time on the model&apos;s nodes</source>
        <translation>模型节点上的耗时</translation>
    </message>
    <message>
        <source>Timed inferences; 0 takes as many as fit in about three seconds.</source>
        <translation>计时的推理次数；0 表示约三秒内能完成的次数。</translation>
    </message>
    <message>
        <source>Timed runs</source>
        <translation>计时运行次数</translation>
    </message>
    <message>
        <source>Timing the kernels of “%1”</source>
        <translation>正在为“%1”的内核计时</translation>
    </message>
    <message>
        <source>Timing the prompt of “%1”</source>
        <translation>正在为“%1”的提示词计时</translation>
    </message>
    <message>
        <source>Timing the result</source>
        <translation>正在为结果计时</translation>
    </message>
    <message>
        <source>To host</source>
        <translation>到主机</translation>
    </message>
    <message>
        <source>To target</source>
        <translation>到目标平台</translation>
    </message>
    <message>
        <source>To the accelerator</source>
        <translation>传到加速器</translation>
    </message>
    <message>
        <source>To the host</source>
        <translation>传到主机</translation>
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
        <translation>累计（dB）</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Trying narrower ranges</source>
        <translation>正在尝试更窄的范围</translation>
    </message>
    <message>
        <source>Trying other preprocessing</source>
        <translation>正在尝试其他预处理</translation>
    </message>
    <message>
        <source>Trying the plan on the data</source>
        <translation>正在数据上试运行计划</translation>
    </message>
    <message>
        <source>Tune it for latency: that puts back in float what is faster there.</source>
        <translation>请针对延迟调优：这会把用浮点更快的部分改回浮点。</translation>
    </message>
    <message>
        <source>Tune it: that finds the layers to blame and gives them a wider type.</source>
        <translation>请进行调优：这会找出误差贡献最大的层，并让它们使用更宽的类型。</translation>
    </message>
    <message>
        <source>Tuning needs a goal.</source>
        <translation>调优需要一个目标。</translation>
    </message>
    <message>
        <source>Turn On Weight Rounding</source>
        <translation>开启权重舍入</translation>
    </message>
    <message>
        <source>Turn it on to learn what the file is worth.</source>
        <translation>开启检查即可了解该文件的实际表现。</translation>
    </message>
    <message>
        <source>Turn recovery off.</source>
        <translation>关闭精度恢复。</translation>
    </message>
    <message>
        <source>Turn recovery on: equalization, bias-correction, smoothquant, weight-rounding, float-edges, integer-chains, range-search, mixed-precision or all.</source>
        <translation>开启精度恢复：equalization、bias-correction、smoothquant、weight-rounding、float-edges、integer-chains、range-search、mixed-precision 或 all。</translation>
    </message>
    <message>
        <source>Two Q/DQ pairs in a row are merged into one as the model loads.</source>
        <translation>连续的两对 Q/DQ 会在模型加载时合并为一对。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Type conversions</source>
        <translation>类型转换</translation>
    </message>
    <message>
        <source>Uneven channels</source>
        <translation>通道不均衡</translation>
    </message>
    <message>
        <source>Unfused region</source>
        <translation>未融合区域</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Unpacked, the sample is larger than %1.</source>
        <translation>样本解压后大于 %1。</translation>
    </message>
    <message>
        <source>Unsafe</source>
        <translation>不可靠</translation>
    </message>
    <message>
        <source>Unsupported blocks</source>
        <translation>不支持的分块</translation>
    </message>
    <message>
        <source>Unsupported operator</source>
        <translation>不支持的算子</translation>
    </message>
    <message>
        <source>Unsupported type</source>
        <translation>不支持的类型</translation>
    </message>
    <message>
        <source>Unsupported weight type</source>
        <translation>不支持的权重类型</translation>
    </message>
    <message>
        <source>Unsupported weight zero points</source>
        <translation>不支持的权重零点</translation>
    </message>
    <message>
        <source>Untimed inferences after the first.</source>
        <translation>首次推理之后不计时的推理次数。</translation>
    </message>
    <message>
        <source>Usage: quantscope-cli %1 %2 [OPTIONS]</source>
        <translation>用法：quantscope-cli %1 %2 [选项]</translation>
    </message>
    <message>
        <source>Usage: quantscope-cli COMMAND [OPTIONS]

%1
“quantscope-cli COMMAND --help” lists a command&apos;s options.
</source>
        <translation>用法：quantscope-cli 命令 [选项]

%1
“quantscope-cli 命令 --help”可列出该命令的选项。
</translation>
    </message>
    <message>
        <source>Use 7-Bit Weights</source>
        <translation>使用 7 位权重</translation>
    </message>
    <message>
        <source>Use 7-bit or uint8 weights.</source>
        <translation>使用 7 位或 uint8 权重。</translation>
    </message>
    <message>
        <source>Use 8-Bit Weights</source>
        <translation>使用 8 位权重</translation>
    </message>
    <message>
        <source>Use at most this many samples, spread evenly over the data.</source>
        <translation>最多使用这么多样本，在数据中均匀选取。</translation>
    </message>
    <message>
        <source>Use one type around the operator, and change types with a DQ → Q pair beside it.</source>
        <translation>算子前后使用同一类型，并在其旁用一对 DQ → Q 转换类型。</translation>
    </message>
    <message>
        <source>Use positive scales, with which the largest code is the largest value.</source>
        <translation>请使用正的缩放因子，使最大的编码对应最大的值。</translation>
    </message>
    <message>
        <source>Use the QDQ format.</source>
        <translation>使用 QDQ 格式。</translation>
    </message>
    <message>
        <source>Use the QOperator format.</source>
        <translation>使用 QOperator 格式。</translation>
    </message>
    <message>
        <source>Use the Whole Range</source>
        <translation>使用完整范围</translation>
    </message>
    <message>
        <source>Use this ssh configuration in place of your own.</source>
        <translation>使用此 ssh 配置代替您自己的配置。</translation>
    </message>
    <message>
        <source>Use uint8 activations, or set session.qdqisint8allowed to 1.</source>
        <translation>使用 uint8 激活，或将 session.qdqisint8allowed 设为 1。</translation>
    </message>
    <message>
        <source>Use uint8 activations.</source>
        <translation>使用 uint8 激活。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Values beyond ±65504 do not fit float16, so these nodes stay in float32.</source>
        <translation>float16 无法表示超出 ±65504 的值，因此这些节点保持 float32。</translation>
    </message>
    <message>
        <source>Values of type %1 cannot be converted.</source>
        <translation>无法转换 %1 类型的值。</translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation>判定：%1</translation>
    </message>
    <message>
        <source>VeriSilicon NPUs, through the TIM-VX backend of OpenCV&apos;s classic DNN engine. It wants QOperator files.</source>
        <translation>芯原 NPU，通过 OpenCV 经典 DNN 引擎的 TIM-VX 后端调用。需要 QOperator 文件。</translation>
    </message>
    <message>
        <source>Verify with your own installation of the toolkit, or import the log of a verbose build.</source>
        <translation>请用您自己安装的工具包验证，或导入详细构建日志。</translation>
    </message>
    <message>
        <source>Verifying for %1 needs the plugin library of %2. Name it as your runtime, or set QUANTSCOPE_PROVIDER_LIBRARY to its path.</source>
        <translation>验证 %1 需要 %2 的插件库。请将其指定为您的运行时，或把 QUANTSCOPE_PROVIDER_LIBRARY 设为其路径。</translation>
    </message>
    <message>
        <source>Warming up “%1”</source>
        <translation>正在预热“%1”</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Weight grid</source>
        <translation>权重网格</translation>
    </message>
    <message>
        <source>Weight range</source>
        <translation>权重范围</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weights are rounded to nearest: compensated rounding needs the data itself.</source>
        <translation>权重采用就近舍入：补偿式舍入需要原始数据。</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>仅权重</translation>
    </message>
    <message>
        <source>Weights: %1</source>
        <translation>权重：%1</translation>
    </message>
    <message>
        <source>What colour means: status (the default), operator, precision, macs or size.</source>
        <translation>颜色的含义：status（默认）、operator、precision、macs 或 size。</translation>
    </message>
    <message>
        <source>What is not quantized stays in float32: only data can show what fits float16.</source>
        <translation>未量化的部分保持 float32：只有数据才能表明哪些适合 float16。</translation>
    </message>
    <message>
        <source>What the model takes: waveform, standardized, frames or log-mel. The default is a guess.</source>
        <translation>模型接收的形式：waveform、standardized、frames 或 log-mel。默认自动推测。</translation>
    </message>
    <message>
        <source>What the nodes got</source>
        <translation>各节点的实际设置</translation>
    </message>
    <message>
        <source>What the quantizer decided</source>
        <translation>量化器作出的决定</translation>
    </message>
    <message>
        <source>What this computer&apos;s fused kernels compute moves by up to %1 (SQNR %2 dB), since they were wrong before.</source>
        <translation>本机融合内核的计算结果最多变化 %1（SQNR %2 dB），因为它们此前是错的。</translation>
    </message>
    <message>
        <source>What to make small: macs (those in wide types; the default), size or latency.</source>
        <translation>要最小化的量：macs（宽类型的 MAC；默认）、size 或 latency。</translation>
    </message>
    <message>
        <source>When you start QuantScope again, it offers to restore unsaved work.</source>
        <translation>再次启动 QuantScope 时，它会询问是否恢复未保存的工作。</translation>
    </message>
    <message>
        <source>Where the model will run: %1, or a target file. The default is %2.</source>
        <translation>模型将在何处运行：%1，或目标平台文件。默认为 %2。</translation>
    </message>
    <message>
        <source>Whether a node runs on the NPU, and in which type, depends on the chip and on its sizes. Only rknn-toolkit2 knows.</source>
        <translation>节点是否在 NPU 上运行、以何种类型运行，取决于芯片及其大小。只有 rknn-toolkit2 知道。</translation>
    </message>
    <message>
        <source>Which of that table&apos;s columns, if it has several.</source>
        <translation>若该表格有多列，使用哪一列。</translation>
    </message>
    <message>
        <source>Wide MACs</source>
        <translation>宽类型 MAC</translation>
    </message>
    <message>
        <source>Wide MACs (%)</source>
        <translation>宽类型 MAC（%）</translation>
    </message>
    <message>
        <source>Widen to %1</source>
        <translation>加宽到 %1</translation>
    </message>
    <message>
        <source>Widened</source>
        <translation>已加宽</translation>
    </message>
    <message>
        <source>With QuantScope %1 on the same kind of CPU, the file has this SHA-256:</source>
        <translation>在同类 CPU 上使用 QuantScope %1 时，文件的 SHA-256 为：</translation>
    </message>
    <message>
        <source>With ceil_mode its last windows can hang over the edge. With count_include_pad the integer kernel divides them by the whole kernel&apos;s size, so they come out too small.</source>
        <translation>启用 ceil_mode 时，最后几个窗口可能超出边缘。启用 count_include_pad 时，整数内核会除以完整窗口的大小，因此结果偏小。</translation>
    </message>
    <message>
        <source>With float16 activations the weights are float16 too.</source>
        <translation>激活为 float16 时，权重也为 float16。</translation>
    </message>
    <message>
        <source>With its tensors tapped, the runtime computes the model differently: %1 dB instead of %2 dB. The figures for the outputs are unaffected, but those for the layers are approximate.</source>
        <translation>引出中间张量后，运行时对模型的计算有所不同：%1 dB 而非 %2 dB。输出的数据不受影响，但各层的数据只是近似值。</translation>
    </message>
    <message>
        <source>With the preset “%1” it finds objects.</source>
        <translation>使用预设“%1”时，它能检测到物体。</translation>
    </message>
    <message numerus="yes">
        <source>With the preset “%1” it scores %2 on %n of the samples.</source>
        <translation>
            <numerusform>使用预设“%1”时，它在其中 %n 个样本上的得分为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>With these types the file has %1, which is more than the %2 allowed.</source>
        <translation>使用这些类型时文件为 %1，超过了允许的 %2。</translation>
    </message>
    <message>
        <source>With “%1” it is one Convert, from %2 with %3 to %4 with %5.</source>
        <translation>它与“%1”构成一个 Convert，从 %2（%3）转为 %4（%5）。</translation>
    </message>
    <message>
        <source>Without --data or --stats the model is not quantized, and is reported as it is.</source>
        <translation>没有 --data 或 --stats 时不会量化模型，报告反映的是其现状。</translation>
    </message>
    <message>
        <source>Without --eval-data, whether every fourth sample judges instead of calibrating: auto (from 32 samples on; the default), always or never.</source>
        <translation>没有 --eval-data 时，是否每四个样本留出一个用于评估而非校准：auto（样本不少于 32 个时；默认）、always 或 never。</translation>
    </message>
    <message>
        <source>Without VNNI, products of 8-bit numbers can saturate, so weights get 7 bits.</source>
        <translation>没有 VNNI 时，8 位数的乘积可能饱和，因此权重使用 7 位。</translation>
    </message>
    <message>
        <source>Worst samples</source>
        <translation>最差样本</translation>
    </message>
    <message>
        <source>Worst status: %1</source>
        <translation>最差状态：%1</translation>
    </message>
    <message>
        <source>Write float16</source>
        <translation>写入 float16</translation>
    </message>
    <message>
        <source>Write one HTML page with the graph, findings, size, accuracy and latency.</source>
        <translation>写出一个 HTML 页面，包含计算图、问题、大小、精度和延迟。</translation>
    </message>
    <message>
        <source>Write one of: list, add NAME ADDRESS, remove NAME, test DEVICE, clean DEVICE.</source>
        <translation>请使用以下之一：list、add NAME ADDRESS、remove NAME、test DEVICE、clean DEVICE。</translation>
    </message>
    <message>
        <source>Write the model with an opset from 13 to 21.</source>
        <translation>使用 13 至 21 的算子集写出模型。</translation>
    </message>
    <message>
        <source>Write the time of every node.</source>
        <translation>写出每个节点的耗时。</translation>
    </message>
    <message>
        <source>Write the timeline as a trace that Perfetto opens.</source>
        <translation>将时间线写为可用 Perfetto 打开的跟踪文件。</translation>
    </message>
    <message>
        <source>Write the zero points out</source>
        <translation>写明零点</translation>
    </message>
    <message>
        <source>Write the zero points out, which changes no value.</source>
        <translation>请写明零点，这不会改变任何值。</translation>
    </message>
    <message>
        <source>Write what a model is fed for each sample, as a .npz file for each step.</source>
        <translation>写出模型对每个样本接收的内容，每步一个 .npz 文件。</translation>
    </message>
    <message>
        <source>Writes operators that have no integer kernel, such as HardSwish, in terms of ones that do.</source>
        <translation>将没有整数内核的算子（如 HardSwish）改写为有整数内核的算子。</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>正在写出模型</translation>
    </message>
    <message>
        <source>Writing the samples</source>
        <translation>正在写入样本</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1 (%2 × %3): %n node(s)</source>
        <translation>
            <numerusform>已写出 %1（%2 × %3）：%n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1 (%2) with %n node(s), checked and run.</source>
        <translation>
            <numerusform>已写出 %1（%2），含 %n 个节点，已检查并试运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote %1, and %2, the float model that they belong to.</source>
        <translation>已写出 %1 及其所属的浮点模型 %2。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写出 %1。</translation>
    </message>
    <message>
        <source>Wrote %1. On %2, the share of MACs in integers goes from %3 to %4.</source>
        <translation>已写出 %1。在 %2 上，整数 MAC 的占比从 %3 变为 %4。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1: %2 tensors, from %n sample(s).</source>
        <translation>
            <numerusform>已写出 %1：%2 个张量，来自 %n 个样本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n sample(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 个样本写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>YOLO (letterbox, 0 to 1)</source>
        <translation>YOLO（等比填充，0 至 1）</translation>
    </message>
    <message>
        <source>YOLOX (top left, BGR, 0 to 255)</source>
        <translation>YOLOX（左上对齐，BGR，0 至 255）</translation>
    </message>
    <message>
        <source>Your figures</source>
        <translation>您的数值</translation>
    </message>
    <message>
        <source>Your metric</source>
        <translation>自定义指标</translation>
    </message>
    <message>
        <source>Your own installation of the target&apos;s runtime: its library, or a Python environment that has it. An ONNX Runtime sets the target&apos;s version.</source>
        <translation>您自己安装的目标平台运行时：其库或装有它的 Python 环境。若为 ONNX Runtime，则同时设定目标平台的版本。</translation>
    </message>
    <message>
        <source>Your own metric. The command gets a folder with a .npz file of outputs for each sample, and prints a number, of which more is better.</source>
        <translation>自定义指标。该命令接收一个文件夹，其中每个样本的输出各存为一个 .npz 文件；命令应输出一个数字，越大越好。</translation>
    </message>
    <message>
        <source>a class is expected, and then a box&apos;s centre and size, or the corners of a polygon.</source>
        <translation>应为一个类别，后跟框的中心和尺寸，或多边形的顶点。</translation>
    </message>
    <message>
        <source>a count cannot be negative.</source>
        <translation>数量不能为负数。</translation>
    </message>
    <message>
        <source>a list in square brackets is expected.</source>
        <translation>应为方括号中的列表。</translation>
    </message>
    <message>
        <source>a number from 0 to 1 is expected.</source>
        <translation>应为 0 至 1 之间的数。</translation>
    </message>
    <message>
        <source>a number from 1 to %1 is expected.</source>
        <translation>应为 1 至 %1 之间的数。</translation>
    </message>
    <message>
        <source>a number is expected.</source>
        <translation>应为数字。</translation>
    </message>
    <message>
        <source>a path is expected.</source>
        <translation>应为路径。</translation>
    </message>
    <message>
        <source>a point that is unproven must have a “metric”, and the goal a “max_drop”.</source>
        <translation>未证实的点必须有“metric”，且目标必须有“max_drop”。</translation>
    </message>
    <message>
        <source>a range is [min, max], with min below max.</source>
        <translation>范围应为 [min, max]，且 min 小于 max。</translation>
    </message>
    <message>
        <source>a report&apos;s name must end in .html.</source>
        <translation>报告的名称必须以 .html 结尾。</translation>
    </message>
    <message>
        <source>a result has %1; the limit is %2.</source>
        <translation>某个结果的大小为 %1；上限为 %2。</translation>
    </message>
    <message>
        <source>a step on the device ended early, with exit code %1. %2</source>
        <translation>设备上的某个步骤提前结束，退出码为 %1。%2</translation>
    </message>
    <message>
        <source>a weight zero point of %1</source>
        <translation>权重零点为 %1</translation>
    </message>
    <message>
        <source>a whole number from 0 is expected.</source>
        <translation>应为不小于 0 的整数。</translation>
    </message>
    <message>
        <source>a whole number is expected.</source>
        <translation>应为整数。</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>约剩 %1 秒</translation>
    </message>
    <message>
        <source>an object in curly brackets is expected.</source>
        <translation>应为花括号中的对象。</translation>
    </message>
    <message>
        <source>and %L1 unused</source>
        <translation>另有 %L1 个未使用</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>以及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>another image has the same id.</source>
        <translation>另一张图像具有相同的 ID。</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>位于 %1：%2</translation>
    </message>
    <message>
        <source>at least 1 is expected.</source>
        <translation>应至少为 1。</translation>
    </message>
    <message>
        <source>at least one field is expected.</source>
        <translation>应至少有一个字段。</translation>
    </message>
    <message>
        <source>auto (the default) opens as many groups as read well; or open, or closed.</source>
        <translation>auto（默认）在易读的前提下尽量展开分组；也可为 open 或 closed。</translation>
    </message>
    <message>
        <source>axis %1 is not the last</source>
        <translation>轴 %1 不是最后一个轴</translation>
    </message>
    <message>
        <source>axis %1 is resized</source>
        <translation>轴 %1 被缩放</translation>
    </message>
    <message>
        <source>by up to %1, among values up to %2</source>
        <translation>最多相差 %1，数值最大为 %2</translation>
    </message>
    <message>
        <source>constant values differ</source>
        <translation>常量值不同</translation>
    </message>
    <message>
        <source>cpu, qnn, tensorrt, cuda, openvino, xnnpack, nnapi, vsinpu or webgpu. By default the target&apos;s.</source>
        <translation>cpu、qnn、tensorrt、cuda、openvino、xnnpack、nnapi、vsinpu 或 webgpu。默认使用目标平台的提供程序。</translation>
    </message>
    <message>
        <source>cubic resizing leaves the input&apos;s range</source>
        <translation>三次插值会超出输入的范围</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>each of “sample_names” must have one of “distances”.</source>
        <translation>“sample_names”中的每一项都必须对应“distances”中的一项。</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that you translate to, as in HTML&apos;s lang attribute.</extracomment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>encodings need calibration first.</source>
        <translation>导出编码前需要先校准。</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>无误差</translation>
    </message>
    <message>
        <source>float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>followed by</source>
        <translation>后继</translation>
    </message>
    <message>
        <source>four numbers are expected: kernel, start, length and depth.</source>
        <translation>应为四个数：内核、起点、长度和深度。</translation>
    </message>
    <message>
        <source>four numbers are expected: left, top, width and height.</source>
        <translation>应为四个数：左、上、宽和高。</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>完全相同</translation>
    </message>
    <message>
        <source>input %1 comes from a DequantizeLinear</source>
        <translation>输入 %1 来自 DequantizeLinear</translation>
    </message>
    <message>
        <source>input %1 is a constant</source>
        <translation>输入 %1 是常量</translation>
    </message>
    <message>
        <source>input %1 is given</source>
        <translation>给出了输入 %1</translation>
    </message>
    <message>
        <source>input %1 is not a constant</source>
        <translation>输入 %1 不是常量</translation>
    </message>
    <message>
        <source>input “%1” has no tensor type and rank, so real data is needed.</source>
        <translation>输入“%1”没有张量类型和秩，因此需要真实数据。</translation>
    </message>
    <message>
        <source>input “%1” of shape %2 is too large to make up.</source>
        <translation>输入“%1”的形状 %2 太大，无法随机生成。</translation>
    </message>
    <message>
        <source>integer kernels have no alpha and beta</source>
        <translation>整数内核没有 alpha 和 beta</translation>
    </message>
    <message>
        <source>integer kernels have no dilation</source>
        <translation>整数内核不支持膨胀</translation>
    </message>
    <message>
        <source>it also gives indices</source>
        <translation>它还输出索引</translation>
    </message>
    <message>
        <source>it cannot be negative.</source>
        <translation>不能为负数。</translation>
    </message>
    <message>
        <source>it cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>it cannot be started as Python: %1</source>
        <translation>无法作为 Python 启动：%1</translation>
    </message>
    <message>
        <source>it cannot be written: %1.</source>
        <translation>无法写入：%1。</translation>
    </message>
    <message>
        <source>it cannot be written: its folder does not exist.</source>
        <translation>无法写入：所在文件夹不存在。</translation>
    </message>
    <message>
        <source>it cannot go with --no-latency.</source>
        <translation>不能与 --no-latency 同用。</translation>
    </message>
    <message>
        <source>it cannot go with --no-output-check.</source>
        <translation>不能与 --no-output-check 同用。</translation>
    </message>
    <message>
        <source>it cannot go with “--of result”.</source>
        <translation>不能与“--of result”同用。</translation>
    </message>
    <message>
        <source>it differs by up to %1 (SQNR %2 dB)</source>
        <translation>最大相差 %1（SQNR %2 dB）</translation>
    </message>
    <message>
        <source>it does not run under ONNX Runtime. Choose a provider with --provider.</source>
        <translation>它不在 ONNX Runtime 下运行。请用 --provider 选择提供程序。</translation>
    </message>
    <message>
        <source>it exists already. Name a new or an empty folder.</source>
        <translation>它已存在。请指定新的或空的文件夹。</translation>
    </message>
    <message>
        <source>it gave no answer. %1</source>
        <translation>它没有给出答案。%1</translation>
    </message>
    <message>
        <source>it goes only with “--objective latency”.</source>
        <translation>只能与“--objective latency”同用。</translation>
    </message>
    <message>
        <source>it has %1, and an ONNX file cannot hold more than 2 GB. Larger models keep their weights in an external data file.</source>
        <translation>其大小为 %1，而 ONNX 文件不能超过 2 GB。更大的模型应将权重放在外部数据文件中。</translation>
    </message>
    <message>
        <source>it has %1; the limit for such a file is %2.</source>
        <translation>其大小为 %1；此类文件的上限为 %2。</translation>
    </message>
    <message>
        <source>it has format version %1, and this QuantScope reads up to version %2.</source>
        <translation>其格式版本为 %1，而此 QuantScope 最高支持版本 %2。</translation>
    </message>
    <message>
        <source>it has no constant weight</source>
        <translation>它没有常量权重</translation>
    </message>
    <message>
        <source>it has no dynamic dimension “%1”, only: %2.</source>
        <translation>它没有动态维度“%1”，只有：%2。</translation>
    </message>
    <message>
        <source>it has no dynamic dimension, so none named “%1”.</source>
        <translation>它没有动态维度，因此也没有名为“%1”的维度。</translation>
    </message>
    <message>
        <source>it has the shape %1 in place of %2</source>
        <translation>形状为 %1 而不是 %2</translation>
    </message>
    <message>
        <source>it holds no kernel times. Run the model with ONNX Runtime&apos;s profiling on, and end the profiling afterwards.</source>
        <translation>其中没有内核耗时。请开启 ONNX Runtime 的性能分析运行模型，并在之后结束分析。</translation>
    </message>
    <message>
        <source>it holds other text</source>
        <translation>文本内容不同</translation>
    </message>
    <message>
        <source>it lists no layer of this model. Build this very file with RKNN(verbose=True), and save all that it prints.</source>
        <translation>其中没有列出此模型的任何层。请用 RKNN(verbose=True) 构建这个文件，并保存全部输出。</translation>
    </message>
    <message>
        <source>it needs --data.</source>
        <translation>需要 --data。</translation>
    </message>
    <message>
        <source>it needs --split.</source>
        <translation>需要 --split。</translation>
    </message>
    <message>
        <source>it needs the preprocessing to fold in: --preset, or --scale, --mean and --std.</source>
        <translation>需要要折叠的预处理：--preset，或 --scale、--mean 和 --std。</translation>
    </message>
    <message>
        <source>it runs nothing, so it can only be compared with --against.</source>
        <translation>它不运行任何内容，因此只能用 --against 比较。</translation>
    </message>
    <message>
        <source>it takes other outputs, or takes them in another order</source>
        <translation>读取的输出不同，或读取顺序不同</translation>
    </message>
    <message>
        <source>it was changed, or could no longer be read, while it was in use.</source>
        <translation>它在使用期间被更改，或已无法读取。</translation>
    </message>
    <message>
        <source>it was truncated, or could no longer be read, while it was in use.</source>
        <translation>它在使用期间被截断或无法再读取。</translation>
    </message>
    <message>
        <source>its ONNX Runtime %1 has no %2 provider, only %3. Choose a runtime that has it, or the provider&apos;s plugin library.</source>
        <translation>其 ONNX Runtime %1 没有 %2 提供程序，只有 %3。请选择带有它的运行时，或指定该提供程序的插件库。</translation>
    </message>
    <message>
        <source>its ONNX Runtime %1 is too old. Profiling needs 1.11, XNNPACK 1.12, OpenVINO 1.17, and a plugin 1.23.</source>
        <translation>其 ONNX Runtime %1 版本过低。性能分析需要 1.11，XNNPACK 需要 1.12，OpenVINO 需要 1.17，插件需要 1.23。</translation>
    </message>
    <message>
        <source>its adb daemon is too old to pass binary data through a shell, which came with Android 7. Connect through ssh instead. %1</source>
        <translation>其 adb 守护进程太旧，无法通过 shell 传递二进制数据（该功能始于 Android 7）。请改用 ssh 连接。%1</translation>
    </message>
    <message>
        <source>its bias is not a constant vector</source>
        <translation>其偏置不是常量向量</translation>
    </message>
    <message>
        <source>its bounds are not constant</source>
        <translation>其边界不是常量</translation>
    </message>
    <message>
        <source>its extrapolation value is a float</source>
        <translation>其外插值是浮点数</translation>
    </message>
    <message>
        <source>its functions cannot be inlined: %1</source>
        <translation>无法内联其函数：%1</translation>
    </message>
    <message>
        <source>its integer form lacks an option that it uses</source>
        <translation>其整数形式缺少它用到的某个选项</translation>
    </message>
    <message>
        <source>its outputs give no score on these samples, so only a goal for the SQNR can be set.</source>
        <translation>其输出在这些样本上无法评分，因此只能设定 SQNR 目标。</translation>
    </message>
    <message>
        <source>its padding value is not constant</source>
        <translation>其填充值不是常量</translation>
    </message>
    <message>
        <source>its scale is not constant, or it has several outputs</source>
        <translation>其缩放参数不是常量，或它有多个输出</translation>
    </message>
    <message>
        <source>its second input is %1</source>
        <translation>其第二个输入为 %1</translation>
    </message>
    <message>
        <source>its shell gave no answer. The account must be able to run commands with sh.</source>
        <translation>其 shell 没有响应。该账户必须能用 sh 运行命令。</translation>
    </message>
    <message>
        <source>its weight is not float32</source>
        <translation>其权重不是 float32</translation>
    </message>
    <message>
        <source>its weights are not constant</source>
        <translation>其权重不是常量</translation>
    </message>
    <message>
        <source>its weights do not have the shape that it needs</source>
        <translation>其权重的形状不符合要求</translation>
    </message>
    <message>
        <source>light (the default) or dark.</source>
        <translation>light（默认）或 dark。</translation>
    </message>
    <message>
        <source>line %1 is not a tensor&apos;s name and its scale.</source>
        <translation>第 %1 行不是张量名称及其缩放因子。</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON, at “%2”.</source>
        <translation>第 %1 行不是有效的 JSON，出错位置为“%2”。</translation>
    </message>
    <message>
        <source>line %1: the comma in “%2” could be a decimal mark or set off thousands. Save the numbers with a point and no grouping.</source>
        <translation>第 %1 行：“%2”中的逗号可能是小数点，也可能是千位分隔符。请用小数点且不分组地保存数字。</translation>
    </message>
    <message>
        <source>local, ssh://[USER@]HOST[:PORT], adb://[SERIAL], or a saved device.</source>
        <translation>local、ssh://[USER@]HOST[:PORT]、adb://[SERIAL]，或已保存的设备。</translation>
    </message>
    <message>
        <source>mAP</source>
        <translation>mAP</translation>
    </message>
    <message>
        <source>mAP at IoU 0.5</source>
        <translation>mAP（IoU 0.5）</translation>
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
        <translation>名称</translation>
    </message>
    <message>
        <source>name one of the table&apos;s columns of numbers: %1.</source>
        <translation>请指定表格的一个数值列：%1。</translation>
    </message>
    <message>
        <source>nchw or nhwc, where the input&apos;s shape does not tell.</source>
        <translation>nchw 或 nhwc（无法从输入形状判断时）。</translation>
    </message>
    <message numerus="yes">
        <source>no answer came within the timeout of %n second(s), so the run was stopped.</source>
        <translation>
            <numerusform>在 %n 秒的超时时间内没有响应，运行已停止。</numerusform>
        </translation>
    </message>
    <message>
        <source>no column names a node or a tensor of the model.</source>
        <translation>没有哪一列包含模型的节点或张量名称。</translation>
    </message>
    <message>
        <source>no font is installed to draw with. On Debian, install fontconfig-config.</source>
        <translation>未安装可用于绘制的字体。在 Debian 上请安装 fontconfig-config。</translation>
    </message>
    <message>
        <source>no single constant scale</source>
        <translation>没有单个常量缩放因子</translation>
    </message>
    <message>
        <source>no split would help this model on %1.</source>
        <translation>在 %1 上，拆分对此模型没有帮助。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>none of its kernels belongs to a node of this model.</source>
        <translation>其中没有内核属于此模型的节点。</translation>
    </message>
    <message>
        <source>none of its tensors is in %1.</source>
        <translation>其中的张量都不在 %1 中。</translation>
    </message>
    <message>
        <source>not a tensor</source>
        <translation>不是张量</translation>
    </message>
    <message>
        <source>nothing in %1 matches “%2”. “inspect --nodes” lists the names.</source>
        <translation>%1 中没有与“%2”匹配的内容。“inspect --nodes”可列出名称。</translation>
    </message>
    <message>
        <source>nothing was written. %1</source>
        <translation>未写出任何内容。%1</translation>
    </message>
    <message>
        <source>one number is expected; ranges per channel cannot be imported.</source>
        <translation>应为一个数；无法导入逐通道的范围。</translation>
    </message>
    <message>
        <source>one weight scale</source>
        <translation>权重只有一个缩放因子</translation>
    </message>
    <message>
        <source>only the logs of Rockchip&apos;s toolkit can be read, and the target is %1.</source>
        <translation>只能读取瑞芯微工具包的日志，而目标平台是 %1。</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>opset %1</source>
        <translation>算子集 %1</translation>
    </message>
    <message>
        <source>opset %1 cannot be lowered to %2. %3</source>
        <translation>无法将算子集 %1 降到 %2。%3</translation>
    </message>
    <message>
        <source>qdq, qoperator, dynamic or weight-only.</source>
        <translation>qdq、qoperator、dynamic 或 weight-only。</translation>
    </message>
    <message>
        <source>quantizing activations needs --data or --stats. “--format dynamic” and “--format weight-only” need neither.</source>
        <translation>量化激活需要 --data 或 --stats。“--format dynamic”和“--format weight-only”则都不需要。</translation>
    </message>
    <message>
        <source>quantizing activations needs calibration data. The dynamic and weight-only formats need none.</source>
        <translation>量化激活需要校准数据。动态格式和仅权重格式则不需要。</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>秩 %1</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>标量</translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation>缩放 %1</translation>
    </message>
    <message>
        <source>scale %1 and no explicit zero point</source>
        <translation>缩放因子 %1、无显式零点</translation>
    </message>
    <message>
        <source>scale %1 and zero point %2</source>
        <translation>缩放因子 %1、零点 %2</translation>
    </message>
    <message>
        <source>scales or zero points differ</source>
        <translation>缩放因子或零点不同</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>ssh does not trust the host&apos;s key. Connect once in a terminal and check it. %1</source>
        <translation>ssh 不信任该主机的密钥。请先在终端中连接一次并核对密钥。%1</translation>
    </message>
    <message>
        <source>text in double quotes is expected.</source>
        <translation>应为双引号中的文本。</translation>
    </message>
    <message>
        <source>the ONNX model is truncated or damaged, or its subgraphs are nested more than 30 levels deep.</source>
        <translation>ONNX 模型不完整或已损坏，或其子图的嵌套超过 30 层。</translation>
    </message>
    <message>
        <source>the ONNX model names no operator set; it may be truncated.</source>
        <translation>ONNX 模型未声明算子集；文件可能不完整。</translation>
    </message>
    <message>
        <source>the attribute %1 is left out</source>
        <translation>省略了属性 %1</translation>
    </message>
    <message>
        <source>the device cannot be reached. %1</source>
        <translation>无法连接到设备。%1</translation>
    </message>
    <message>
        <source>the disk is full. Make room, or put another folder in the address. %1</source>
        <translation>磁盘已满。请腾出空间，或在地址中指定其他文件夹。%1</translation>
    </message>
    <message>
        <source>the domain is “%1”</source>
        <translation>域为“%1”</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>the file is too short: it has %1 bytes, and %2 are needed from byte %3 on.</source>
        <translation>文件太短：它有 %1 字节，而从第 %3 字节起需要 %2 字节。</translation>
    </message>
    <message>
        <source>the float model of the encodings would replace this file, which is not from an earlier export. Move it away, or choose another name for the encodings.</source>
        <translation>编码所属的浮点模型会覆盖此文件，而此文件并非来自之前的导出。请将其移走，或为编码另选一个名称。</translation>
    </message>
    <message>
        <source>the function&apos;s body differs</source>
        <translation>函数体不同</translation>
    </message>
    <message>
        <source>the least and the greatest value are expected.</source>
        <translation>应为最小值和最大值。</translation>
    </message>
    <message>
        <source>the link to the device was lost. %1</source>
        <translation>与设备的连接已断开。%1</translation>
    </message>
    <message>
        <source>the login was refused. Passwords are not used: put your key on the device with ssh-copy-id, and add a key with a passphrase to ssh-agent. %1</source>
        <translation>登录被拒绝。本程序不使用密码：请用 ssh-copy-id 将密钥放到设备上，带口令的密钥需加入 ssh-agent。%1</translation>
    </message>
    <message>
        <source>the model cannot be converted from opset %1 to %2: %3</source>
        <translation>无法将模型从算子集 %1 转换到 %2：%3</translation>
    </message>
    <message>
        <source>the model does not load: %1</source>
        <translation>模型无法加载：%1</translation>
    </message>
    <message>
        <source>the model does not run: %1</source>
        <translation>模型无法运行：%1</translation>
    </message>
    <message>
        <source>the number of a class is expected as the key.</source>
        <translation>键应为类别编号。</translation>
    </message>
    <message>
        <source>the operator has no QDQ form</source>
        <translation>该算子没有 QDQ 形式</translation>
    </message>
    <message>
        <source>the operator has no QOperator form</source>
        <translation>该算子没有 QOperator 形式</translation>
    </message>
    <message>
        <source>the operator has no dynamic form</source>
        <translation>该算子没有动态形式</translation>
    </message>
    <message>
        <source>the path “%1” is not UTF-8, which that of a runtime or plugin must be.</source>
        <translation>路径“%1”不是 UTF-8 编码，而运行时或插件的路径必须是 UTF-8。</translation>
    </message>
    <message>
        <source>the percentile must be above 50 and at most 100.</source>
        <translation>百分位必须大于 50 且不超过 100。</translation>
    </message>
    <message>
        <source>the profile could not be written to %1, most likely because the disk is full.</source>
        <translation>无法将性能记录写入 %1，很可能是磁盘已满。</translation>
    </message>
    <message>
        <source>the provider did not start: %1</source>
        <translation>提供程序未能启动：%1</translation>
    </message>
    <message>
        <source>the provider does not take the option “%1”.</source>
        <translation>提供程序不接受选项“%1”。</translation>
    </message>
    <message>
        <source>the provider&apos;s plugin could not be loaded: %1</source>
        <translation>无法加载提供程序的插件：%1</translation>
    </message>
    <message>
        <source>the runner crashed (%1). %2</source>
        <translation>运行器崩溃（%1）。%2</translation>
    </message>
    <message>
        <source>the runner does not belong to this release of QuantScope. Build it again.</source>
        <translation>运行器与此版本的 QuantScope 不匹配。请重新构建。</translation>
    </message>
    <message>
        <source>the runner was killed, most likely for lack of memory. %1</source>
        <translation>运行器被终止，很可能是内存不足。%1</translation>
    </message>
    <message>
        <source>the sample “%1” is no longer among the data. Compare again.</source>
        <translation>样本“%1”已不在数据中。请重新比较。</translation>
    </message>
    <message>
        <source>the second part reads “%1” by that name.</source>
        <translation>第二部分按此名称读取“%1”。</translation>
    </message>
    <message>
        <source>the value is damaged, out of range or not supported.</source>
        <translation>该值已损坏、超出范围或不受支持。</translation>
    </message>
    <message>
        <source>the width and the height cannot be negative.</source>
        <translation>宽和高不能为负数。</translation>
    </message>
    <message>
        <source>the zero points of input and output differ by %1</source>
        <translation>输入与输出的零点相差 %1</translation>
    </message>
    <message>
        <source>there are no samples to calibrate it with.</source>
        <translation>没有可用于校准的样本。</translation>
    </message>
    <message>
        <source>there are no samples to judge it on.</source>
        <translation>没有可用于评估的样本。</translation>
    </message>
    <message>
        <source>there is no column of numbers beside the names.</source>
        <translation>名称旁没有数值列。</translation>
    </message>
    <message>
        <source>there is no libonnxruntime.so in it. Name that library, or a Python environment in which onnxruntime is installed.</source>
        <translation>其中没有 libonnxruntime.so。请指定该库，或装有 onnxruntime 的 Python 环境。</translation>
    </message>
    <message>
        <source>there is no provider&apos;s library in it. Name that file itself.</source>
        <translation>其中没有提供程序的库。请直接指定该文件。</translation>
    </message>
    <message>
        <source>there is no rule for quantizing this operator</source>
        <translation>没有量化此算子的规则</translation>
    </message>
    <message>
        <source>there is no runner for %1 at %2. Build one from app/runner, as the manual&apos;s page on devices shows, and put it there or name it in the device&apos;s settings.</source>
        <translation>%2 处没有适用于 %1 的运行器。请按手册中设备一页的说明从 app/runner 构建，然后放到该处，或在设备设置中指定。</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>该文件不存在。</translation>
    </message>
    <message>
        <source>these dimensions need a size: %1.</source>
        <translation>以下维度需要指定大小：%1。</translation>
    </message>
    <message>
        <source>this Python cannot import the runtime. Install it with “pip install %1”, or name an environment that has it as your runtime. %2</source>
        <translation>此 Python 无法导入运行时。请用“pip install %1”安装，或将装有它的环境指定为您的运行时。%2</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the model. Fetch the model with “git lfs pull”.</source>
        <translation>这是 Git LFS 指针，不是模型本身。请用“git lfs pull”获取模型。</translation>
    </message>
    <message>
        <source>this is a TensorFlow Lite or ORT format model, not an ONNX model.</source>
        <translation>这是 TensorFlow Lite 或 ORT 格式的模型，不是 ONNX 模型。</translation>
    </message>
    <message>
        <source>this is a ZIP archive or a PyTorch checkpoint, not an ONNX model.</source>
        <translation>这是 ZIP 压缩包或 PyTorch 检查点，不是 ONNX 模型。</translation>
    </message>
    <message>
        <source>this is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>this is neither ONNX Runtime&apos;s calibration.json nor a TensorRT calibration cache. ONNX Runtime&apos;s calibration.cache lacks the negative ends; use the .json beside it.</source>
        <translation>这既不是 ONNX Runtime 的 calibration.json，也不是 TensorRT 校准缓存。ONNX Runtime 的 calibration.cache 缺少负端；请使用它旁边的 .json。</translation>
    </message>
    <message>
        <source>this is not a %1 file: its “format” member must say so.</source>
        <translation>这不是 %1 文件：其“format”字段必须注明此格式。</translation>
    </message>
    <message>
        <source>this is not a regular file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>this is not a time in microseconds.</source>
        <translation>这不是以微秒计的时间。</translation>
    </message>
    <message>
        <source>this is not a time in milliseconds.</source>
        <translation>这不是以毫秒计的时间。</translation>
    </message>
    <message>
        <source>this is not an ONNX model.</source>
        <translation>这不是 ONNX 模型。</translation>
    </message>
    <message>
        <source>this is not an ONNX tensor, or it is truncated.</source>
        <translation>这不是 ONNX 张量，或文件不完整。</translation>
    </message>
    <message>
        <source>this is one of the inputs, which are never overwritten. Choose another name.</source>
        <translation>这是输入文件之一，不会被覆盖。请另选名称。</translation>
    </message>
    <message>
        <source>this is the model itself. Choose another name for the project.</source>
        <translation>这是模型本身。请为项目另选名称。</translation>
    </message>
    <message>
        <source>this is the source model, which is never overwritten. Choose another name.</source>
        <translation>这是源模型，不会被覆盖。请另选名称。</translation>
    </message>
    <message>
        <source>this option needs a value.</source>
        <translation>此选项需要一个值。</translation>
    </message>
    <message>
        <source>true or false is expected.</source>
        <translation>应为 true 或 false。</translation>
    </message>
    <message>
        <source>tuning needs at least two samples, since it judges on others than it calibrates with.</source>
        <translation>调优至少需要两个样本，因为评估与校准使用不同的样本。</translation>
    </message>
    <message>
        <source>two of the outputs would be written to this file. Choose another name.</source>
        <translation>有两个输出都会写入此文件。请另选名称。</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>uint8, int8, uint16, int16, float16 or float8e4m3fn.</source>
        <translation>uint8、int8、uint16、int16、float16 或 float8e4m3fn。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>unknown type</source>
        <translation>未知类型</translation>
    </message>
    <message>
        <source>values of type %1 cannot be written as a NumPy array.</source>
        <translation>%1 类型的值无法写为 NumPy 数组。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>weight scales per block</source>
        <translation>权重的缩放因子逐块</translation>
    </message>
    <message>
        <source>weight scales per channel</source>
        <translation>权重的缩放因子逐通道</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>with --no-check it can only be “rejected”.</source>
        <translation>使用 --no-check 时只能为“rejected”。</translation>
    </message>
    <message>
        <source>written</source>
        <translation>已写出</translation>
    </message>
    <message>
        <source>x86 with VNNI</source>
        <translation>x86（有 VNNI）</translation>
    </message>
    <message>
        <source>x86 without VNNI</source>
        <translation>x86（无 VNNI）</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>“%1” becomes “%2”</source>
        <translation>“%1”变为“%2”</translation>
    </message>
    <message>
        <source>“%1” could not be compared with the host: %2</source>
        <translation>无法将“%1”与主机比较：%2</translation>
    </message>
    <message>
        <source>“%1” could not be started. Install it, and put it on the PATH.</source>
        <translation>无法启动“%1”。请安装它并将其加入 PATH。</translation>
    </message>
    <message>
        <source>“%1” does not have the form KEY=VALUE.</source>
        <translation>“%1”不是 KEY=VALUE 的形式。</translation>
    </message>
    <message>
        <source>“%1” does not have the form NAME:KEY=VALUE,…</source>
        <translation>“%1”不是 NAME:KEY=VALUE,… 的形式</translation>
    </message>
    <message>
        <source>“%1” does not set a variable. Write NAME=VALUE on one line.</source>
        <translation>“%1”没有设置变量。请在一行中写 NAME=VALUE。</translation>
    </message>
    <message>
        <source>“%1” goes from %2 to %3</source>
        <translation>“%1”从 %2 变为 %3</translation>
    </message>
    <message>
        <source>“%1” has blocks or float8 values, which need encodings of version 2.0.0.</source>
        <translation>“%1”含有分块或 float8 值，需要 2.0.0 版的编码。</translation>
    </message>
    <message>
        <source>“%1” has the shape [1], and the quantized %2 takes only scalars.</source>
        <translation>“%1”的形状为 [1]，而量化的 %2 只接受标量。</translation>
    </message>
    <message>
        <source>“%1” has the zero point %2, and %3 takes only 0.</source>
        <translation>“%1”的零点为 %2，而 %3 只接受 0。</translation>
    </message>
    <message>
        <source>“%1” holds a line break, which no path or variable may.</source>
        <translation>“%1”含有换行符，路径和变量中不允许换行。</translation>
    </message>
    <message>
        <source>“%1” is %2 times as fast as “%3” (95% interval: %4 to %5).</source>
        <translation>“%1”的速度是“%3”的 %2 倍（95% 区间：%4 至 %5）。</translation>
    </message>
    <message>
        <source>“%1” is %2, which %3 cannot import.</source>
        <translation>“%1”为 %2，%3 无法导入。</translation>
    </message>
    <message>
        <source>“%1” is %2, which %3 does not quantize to.</source>
        <translation>“%1”为 %2，%3 不支持量化为该类型。</translation>
    </message>
    <message>
        <source>“%1” is an initializer that is also a graph input, so it does not count as a constant.</source>
        <translation>“%1”既是初始化器又是图的输入，因此不算常量。</translation>
    </message>
    <message>
        <source>“%1” is an output already.</source>
        <translation>“%1”已是输出。</translation>
    </message>
    <message>
        <source>“%1” is in blocks of %2. This release loads it, ignores the blocks and gives wrong numbers.</source>
        <translation>“%1”按大小 %2 分块。此版本会加载它，但忽略分块并给出错误数值。</translation>
    </message>
    <message>
        <source>“%1” is its only output. Add another first.</source>
        <translation>“%1”是其唯一的输出。请先添加另一个。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>“%1” is most to blame, for %2 of the error.</source>
        <translation>“%1”的影响最大，占误差的 %2。</translation>
    </message>
    <message>
        <source>“%1” is neither a .json file nor one of the built-in heads: %2.</source>
        <translation>“%1”既不是 .json 文件，也不是以下内置检测头之一：%2。</translation>
    </message>
    <message>
        <source>“%1” is neither a size nor a name for an open dimension.</source>
        <translation>“%1”既不是大小，也不是可变维度的名称。</translation>
    </message>
    <message>
        <source>“%1” is neither a status (float, fallback, unsafe, rejected), nor “contradicted”, nor the id of a rule.</source>
        <translation>“%1”既不是状态（float、fallback、unsafe、rejected），也不是“contradicted”或规则 ID。</translation>
    </message>
    <message>
        <source>“%1” is neither one of %2, nor a full name that ends in “ExecutionProvider”.</source>
        <translation>“%1”既不是 %2 之一，也不是以“ExecutionProvider”结尾的全名。</translation>
    </message>
    <message>
        <source>“%1” is not a class index. It must be a whole number, counted from 0.</source>
        <translation>“%1”不是类别索引。它必须是从 0 起算的整数。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>“%1” is not a release number such as 2.4.</source>
        <translation>“%1”不是形如 2.4 的版本号。</translation>
    </message>
    <message>
        <source>“%1” is not a shard. Four shards are 1/4 to 4/4, or 0/4 to 3/4.</source>
        <translation>“%1”不是分片。四个分片写作 1/4 至 4/4，或 0/4 至 3/4。</translation>
    </message>
    <message>
        <source>“%1” is not a share of the image&apos;s side, from 0 to 1.</source>
        <translation>“%1”不是相对于图像边长的比例（0 至 1）。</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 110MB or 1.5GB.</source>
        <translation>“%1”不是 110MB 或 1.5GB 这样的大小。</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 224 or 640x480.</source>
        <translation>“%1”不是形如 224 或 640x480 的尺寸。</translation>
    </message>
    <message>
        <source>“%1” is not a size.</source>
        <translation>“%1”不是有效的大小。</translation>
    </message>
    <message>
        <source>“%1” is not a valid %2.</source>
        <translation>“%1”不是有效的 %2。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 至 %3 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” is not an address. Write local, ssh://[USER@]HOST[:PORT][/FOLDER] or adb://[SERIAL][/FOLDER].</source>
        <translation>“%1”不是地址。请写 local、ssh://[USER@]HOST[:PORT][/FOLDER] 或 adb://[SERIAL][/FOLDER]。</translation>
    </message>
    <message>
        <source>“%1” is not an option to switch. Write KEY for 0 and 1, or KEY=A,B.</source>
        <translation>“%1”不是可切换的选项。写 KEY 表示取 0 和 1，或写 KEY=A,B。</translation>
    </message>
    <message>
        <source>“%1” is not one of the built-in targets: %2.</source>
        <translation>“%1”不是内置目标平台之一：%2。</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1”不是以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” is not tensor, channel, or block:N with N from 2 to %2.</source>
        <translation>“%1”不是 tensor、channel 或 block:N（N 为 2 至 %2）。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Usage: quantscope-cli %2 %3</source>
        <translation>多了参数“%1”。用法：quantscope-cli %2 %3</translation>
    </message>
    <message>
        <source>“%1” is stored in another shape than its own, which encodings cannot express.</source>
        <translation>“%1”的存储形状与其本身不同，编码无法表示这种情况。</translation>
    </message>
    <message>
        <source>“%1” is uint8. %2 takes it for int8 with the same scale, so the upper half of the range is cut off.</source>
        <translation>“%1”是 uint8。%2 把它当作缩放因子相同的 int8，因此范围的上半部分会被截掉。</translation>
    </message>
    <message>
        <source>“%1” takes %2 times as long as “%3” (95% interval: %4 to %5).</source>
        <translation>“%1”的耗时是“%3”的 %2 倍（95% 区间：%4 至 %5）。</translation>
    </message>
    <message>
        <source>“%1” takes %2 times as long as “%3”, but there are too few runs to tell that from noise.</source>
        <translation>“%1”的耗时是“%3”的 %2 倍，但运行次数太少，无法与噪声区分。</translation>
    </message>
    <message>
        <source>“box” is needed once, and with it either “classes”, or “score” and perhaps “label”.</source>
        <translation>“box”必须恰好出现一次，并搭配“classes”，或搭配“score”及可选的“label”。</translation>
    </message>
    <message>
        <source>“categories” has no class with this id.</source>
        <translation>“categories”中没有此 ID 的类别。</translation>
    </message>
    <message>
        <source>“chosen” must be a position in “curve”.</source>
        <translation>“chosen”必须是“curve”中的一个位置。</translation>
    </message>
    <message>
        <source>“contradicted” needs --verify.</source>
        <translation>“contradicted”需要 --verify。</translation>
    </message>
    <message numerus="yes">
        <source>“diagnose” explains %n finding(s).</source>
        <translation>
            <numerusform>“diagnose”可解释 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>“edit --split suggested” does that.</source>
        <translation>“edit --split suggested”可完成此操作。</translation>
    </message>
    <message>
        <source>“lowest” must be finite and not above “highest”.</source>
        <translation>“lowest”必须是有限值且不大于“highest”。</translation>
    </message>
    <message>
        <source>“result” reports on what “quantize” makes with these options, and “file” on the model as it is. The default is the result if there is a recipe, or data for a float model.</source>
        <translation>“result”报告“quantize”用这些选项生成的结果，“file”报告模型现状。若有方案，或浮点模型带有数据，则默认报告结果。</translation>
    </message>
    <message>
        <source>… (%L1 in all)</source>
        <translation>…（共 %L1 个）</translation>
    </message>
</context>
<context>
    <name>qs::AccuracyController</name>
    <message>
        <source>Blame before your last change</source>
        <translation>上次更改前的误差贡献</translation>
    </message>
    <message>
        <source>Choose a Quantized Model</source>
        <translation>选择量化模型</translation>
    </message>
    <message>
        <source>Choose the Float Original</source>
        <translation>选择浮点原始模型</translation>
    </message>
    <message>
        <source>Measuring accuracy</source>
        <translation>正在测量精度</translation>
    </message>
</context>
<context>
    <name>qs::AccuracyPane</name>
    <message>
        <source>%1
Stored as %2 in “%3”</source>
        <translation>%1
在“%3”中存储为 %2</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>误差贡献</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Check the Data…</source>
        <translation>检查数据…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare Again</source>
        <translation>重新比较</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>重新比较</translation>
    </message>
    <message>
        <source>Compare with a quantized file…</source>
        <translation>与量化文件比较…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Cosine: %1
Largest error: %2</source>
        <translation>余弦：%1
最大误差：%2</translation>
    </message>
    <message>
        <source>Error by layer</source>
        <translation>各层误差</translation>
    </message>
    <message>
        <source>Export the plot as a picture, or the layers as CSV</source>
        <translation>将图表导出为图片，或将各层导出为 CSV</translation>
    </message>
    <message>
        <source>Its length differs between the models, so it has no SQNR.</source>
        <translation>它在两个模型中的长度不同，因此没有 SQNR。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Lengths differ</source>
        <translation>长度不同</translation>
    </message>
    <message>
        <source>Not compared yet</source>
        <translation>尚未比较</translation>
    </message>
    <message>
        <source>Output “%1”</source>
        <translation>输出“%1”</translation>
    </message>
    <message>
        <source>Own dB</source>
        <translation>自身 dB</translation>
    </message>
    <message>
        <source>Run the float and the quantized model on your samples, to see how much error there is and which layers cause it.</source>
        <translation>用您的样本运行浮点模型和量化模型，查看误差有多大、来自哪些层。</translation>
    </message>
    <message>
        <source>The SQNR against the float model, with all inherited error.</source>
        <translation>相对于浮点模型的 SQNR，包含所有累积误差。</translation>
    </message>
    <message>
        <source>The SQNR of the error that this layer adds.</source>
        <translation>该层自身引入的误差的 SQNR。</translation>
    </message>
    <message>
        <source>The float model scores next to nothing on these samples, so a small drop proves nothing.</source>
        <translation>浮点模型在这些样本上的得分接近零，因此降幅小并不能说明问题。</translation>
    </message>
    <message>
        <source>The share of the error at the outputs that this layer causes.</source>
        <translation>输出误差中由该层造成的比例。</translation>
    </message>
    <message>
        <source>These figures are from before your last change.</source>
        <translation>这些数据是上次更改之前的。</translation>
    </message>
    <message>
        <source>Total dB</source>
        <translation>累计 dB</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>qs::Autosave</name>
    <message>
        <source>%1 cannot be written, so unsaved work would not survive a crash.</source>
        <translation>无法写入 %1，因此程序崩溃时未保存的工作将会丢失。</translation>
    </message>
</context>
<context>
    <name>qs::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>qs::CalibrationController</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message numerus="yes">
        <source>Calibrated on %Ln sample(s).</source>
        <translation>
            <numerusform>已用 %Ln 个样本校准。</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation>正在校准</translation>
    </message>
    <message>
        <source>Import Ranges from ONNX Runtime or TensorRT</source>
        <translation>从 ONNX Runtime 或 TensorRT 导入范围</translation>
    </message>
    <message numerus="yes">
        <source>Imported the ranges of %Ln tensor(s).</source>
        <translation>
            <numerusform>已导入 %Ln 个张量的范围。</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing ranges</source>
        <translation>正在导入范围</translation>
    </message>
    <message>
        <source>Load Statistics</source>
        <translation>加载统计数据</translation>
    </message>
    <message numerus="yes">
        <source>Loaded the statistics of %Ln sample(s).</source>
        <translation>
            <numerusform>已加载 %Ln 个样本的统计数据。</numerusform>
        </translation>
    </message>
    <message>
        <source>Loading statistics</source>
        <translation>正在加载统计数据</translation>
    </message>
    <message>
        <source>Measure Accuracy</source>
        <translation>测量精度</translation>
    </message>
    <message>
        <source>Save Statistics</source>
        <translation>保存统计数据</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Statistics (*.stats)</source>
        <translation>统计数据 (*.stats)</translation>
    </message>
</context>
<context>
    <name>qs::ChannelPlot</name>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Channel %1: %2 to %3, mean %4</source>
        <translation>通道 %1：%2 至 %3，均值 %4</translation>
    </message>
    <message>
        <source>Ranges of the channels</source>
        <translation>各通道的范围</translation>
    </message>
</context>
<context>
    <name>qs::CheckCard</name>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
</context>
<context>
    <name>qs::CheckController</name>
    <message>
        <source>Checking the result</source>
        <translation>正在检查结果</translation>
    </message>
</context>
<context>
    <name>qs::ChoicesEditor</name>
    <message>
        <source>Fewer options</source>
        <translation>收起选项</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Where the value comes from</source>
        <translation>该值的来源</translation>
    </message>
</context>
<context>
    <name>qs::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>No command matches</source>
        <translation>没有匹配的命令</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
</context>
<context>
    <name>qs::ComparisonView</name>
    <message>
        <source>By kind of work (ms)</source>
        <translation>按工作类型（ms）</translation>
    </message>
    <message>
        <source>By node, the largest change first (ms)</source>
        <translation>按节点，变化最大的在前（ms）</translation>
    </message>
    <message>
        <source>By operator (ms)</source>
        <translation>按算子（ms）</translation>
    </message>
    <message>
        <source>By provider (ms)</source>
        <translation>按提供程序（ms）</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Nothing to compare with</source>
        <translation>没有可比较的对象</translation>
    </message>
    <message>
        <source>Run a pair, or change the recipe or an option and run again.</source>
        <translation>成对运行，或更改方案或选项后再运行一次。</translation>
    </message>
</context>
<context>
    <name>qs::CutController</name>
    <message numerus="yes">
        <source>Export %n operator(s) as a model that runs by itself.</source>
        <translation>
            <numerusform>将 %n 个算子导出为可独立运行的模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Selection as Model</source>
        <translation>将所选内容导出为模型</translation>
    </message>
    <message>
        <source>Exporting the selection</source>
        <translation>正在导出所选内容</translation>
    </message>
    <message>
        <source>Otherwise the nodes are written as the opened file has them.</source>
        <translation>否则节点将按已打开文件中的原样写出。</translation>
    </message>
    <message>
        <source>Quantized as planned</source>
        <translation>按计划量化</translation>
    </message>
    <message>
        <source>Replace the weights by random ones</source>
        <translation>用随机权重替换原权重</translation>
    </message>
    <message>
        <source>The file can then go to a vendor without what you trained. Names, shapes, scales and zero points stay.</source>
        <translation>这样即可将文件交给厂商而不泄露训练成果。名称、形状、缩放因子和零点保持不变。</translation>
    </message>
    <message>
        <source>Wrote %1 (%2), checked and run.</source>
        <translation>已写出 %1（%2），已检查并试运行。</translation>
    </message>
</context>
<context>
    <name>qs::DataDialog</name>
    <message>
        <source>A few hundred typical samples are enough.</source>
        <translation>几百个典型样本就足够了。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose Data</source>
        <translation>选择数据</translation>
    </message>
    <message>
        <source>Choose the folder of the samples that judge.</source>
        <translation>请选择评估样本所在的文件夹。</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Use That Preset</source>
        <translation>使用该预设</translation>
    </message>
    <message>
        <source>Use This Data</source>
        <translation>使用这些数据</translation>
    </message>
</context>
<context>
    <name>qs::DepthPlot</name>
    <message>
        <source>%1 of the error</source>
        <translation>占误差的 %1</translation>
    </message>
    <message>
        <source>Error along the depth</source>
        <translation>误差随深度的变化</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Own %1, total %2</source>
        <translation>自身 %1，累计 %2</translation>
    </message>
    <message>
        <source>Own, cause found</source>
        <translation>自身，已找到原因</translation>
    </message>
    <message>
        <source>SQNR (dB)</source>
        <translation>SQNR（dB）</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>Total, smoothed</source>
        <translation>累计（已平滑）</translation>
    </message>
</context>
<context>
    <name>qs::DevicesDialog</name>
    <message>
        <source>%1. ONNX Runtime %2, with the providers %3.</source>
        <translation>%1。ONNX Runtime %2，提供程序有 %3。</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>环境变量(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Libraries to copy</source>
        <translation>要复制的库(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;ONNX Runtime</source>
        <translation>&amp;ONNX Runtime</translation>
    </message>
    <message>
        <source>Another device is called “%1”.</source>
        <translation>已有设备名为“%1”。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Choose Libraries</source>
        <translation>选择库</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Clean Up</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Files on this computer for the device&apos;s library path, one on each line</source>
        <translation>本机上要放入设备库路径的文件，每行一个</translation>
    </message>
    <message>
        <source>NAME=VALUE, one on each line</source>
        <translation>NAME=VALUE，每行一个</translation>
    </message>
    <message>
        <source>New device</source>
        <translation>新设备</translation>
    </message>
    <message>
        <source>On the device, for a provider that is not built in</source>
        <translation>设备上的路径，用于非内置的提供程序</translation>
    </message>
    <message>
        <source>Provider &amp;plugin</source>
        <translation>提供程序插件(&amp;P)</translation>
    </message>
    <message>
        <source>QuantScope&apos;s files are gone from %1.</source>
        <translation>已从 %1 删除 QuantScope 的文件。</translation>
    </message>
    <message>
        <source>R&amp;unner</source>
        <translation>运行器(&amp;U)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the runner and the models that QuantScope keeps on the device</source>
        <translation>删除 QuantScope 保存在设备上的运行器和模型</translation>
    </message>
    <message>
        <source>Saved devices</source>
        <translation>已保存的设备</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>The bundled one that fits the device</source>
        <translation>自带的、适合该设备的运行器</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>您自己的配置</translation>
    </message>
    <message>
        <source>Your ssh keys and configuration apply. No password is asked for or kept.</source>
        <translation>将使用您的 ssh 密钥和配置。不会询问或保存密码。</translation>
    </message>
    <message>
        <source>libonnxruntime.so on the device; looked for when empty</source>
        <translation>设备上的 libonnxruntime.so；留空则自动查找</translation>
    </message>
    <message>
        <source>ssh con&amp;figuration</source>
        <translation>ssh 配置(&amp;F)</translation>
    </message>
    <message>
        <source>ssh://user@host, adb://serial or local</source>
        <translation>ssh://user@host、adb://serial 或 local</translation>
    </message>
</context>
<context>
    <name>qs::DiffController</name>
    <message>
        <source>%1, with your changes</source>
        <translation>%1（含您的更改）</translation>
    </message>
    <message>
        <source>Choose the Other Model</source>
        <translation>选择另一个模型</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Planned result</source>
        <translation>计划结果</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>正在规划</translation>
    </message>
</context>
<context>
    <name>qs::DiffView</name>
    <message>
        <source>All changes</source>
        <translation>所有更改</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Changes to list</source>
        <translation>要列出的更改</translation>
    </message>
    <message>
        <source>Close Comparison</source>
        <translation>关闭比较</translation>
    </message>
    <message>
        <source>Comparing the graphs</source>
        <translation>正在比较计算图</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Constants within %L1</source>
        <translation>常量误差在 %L1 以内</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Exact constants</source>
        <translation>常量完全相等</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>No changes of this kind</source>
        <translation>没有此类更改</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>没有差异</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Operators, attributes, shapes, types, weights and metadata are the same.</source>
        <translation>算子、属性、形状、类型、权重和元数据均相同。</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>比较已取消。</translation>
    </message>
    <message>
        <source>The models are not compared</source>
        <translation>模型未比较</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Without renames</source>
        <translation>不含重命名</translation>
    </message>
    <message>
        <source>Without renames and types</source>
        <translation>不含重命名和类型</translation>
    </message>
</context>
<context>
    <name>qs::Docks</name>
    <message>
        <source>&amp;Inspector</source>
        <translation>检查器(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Move Panes</source>
        <translation>移动窗格(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>大纲(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>结果(&amp;R)</translation>
    </message>
    <message>
        <source>Reset the &amp;Layout</source>
        <translation>重置布局(&amp;L)</translation>
    </message>
</context>
<context>
    <name>qs::Document</name>
    <message>
        <source>Change Target</source>
        <translation>更改目标平台</translation>
    </message>
    <message>
        <source>Checking against %1</source>
        <translation>正在对照 %1 检查</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>正在准备模型</translation>
    </message>
</context>
<context>
    <name>qs::EditController</name>
    <message>
        <source>Done: %1.</source>
        <translation>已完成：%1。</translation>
    </message>
    <message>
        <source>Edit Inputs and Outputs</source>
        <translation>编辑输入和输出</translation>
    </message>
    <message>
        <source>Inputs and Outputs…</source>
        <translation>输入和输出…</translation>
    </message>
    <message>
        <source>Make It an Output</source>
        <translation>设为输出</translation>
    </message>
    <message>
        <source>Save the Second Part</source>
        <translation>保存第二部分</translation>
    </message>
    <message>
        <source>Select a node or a tensor first.</source>
        <translation>请先选择节点或张量。</translation>
    </message>
    <message>
        <source>Split the Model Here…</source>
        <translation>在此拆分模型…</translation>
    </message>
    <message>
        <source>The second part is in %1.</source>
        <translation>第二部分位于 %1。</translation>
    </message>
</context>
<context>
    <name>qs::EvaluationForm</name>
    <message>
        <source>A quarter of the samples is kept out of calibration.</source>
        <translation>留出四分之一的样本，不参与校准。</translation>
    </message>
    <message>
        <source>All of the data calibrates, and these samples only judge.</source>
        <translation>全部数据都用于校准，这些样本只用于评估。</translation>
    </message>
    <message>
        <source>All samples do both jobs, so other inputs may fare worse than the figures say.</source>
        <translation>所有样本既用于校准又用于评估，因此其他输入上的表现可能比这些数字差。</translation>
    </message>
    <message>
        <source>Every fourth sample</source>
        <translation>每四个样本取一个</translation>
    </message>
    <message>
        <source>Every fourth sample, if there are enough</source>
        <translation>样本足够时，每四个取一个</translation>
    </message>
    <message>
        <source>Judge on</source>
        <translation>评估样本</translation>
    </message>
    <message>
        <source>Other samples</source>
        <translation>其他样本</translation>
    </message>
    <message>
        <source>The samples that calibrate</source>
        <translation>用于校准的样本</translation>
    </message>
    <message>
        <source>With %L1 samples or more, a quarter is kept out of calibration. With fewer, all do both jobs.</source>
        <translation>样本不少于 %L1 个时，留出四分之一不参与校准。样本更少时，全部既用于校准又用于评估。</translation>
    </message>
</context>
<context>
    <name>qs::ExportController</name>
    <message>
        <source>%1 %2.</source>
        <translation>%1%2。</translation>
    </message>
    <message>
        <source>Encodings (*.encodings *.json)</source>
        <translation>编码 (*.encodings *.json)</translation>
    </message>
    <message>
        <source>Export Anyway…</source>
        <translation>仍然导出…</translation>
    </message>
    <message>
        <source>Export Encodings</source>
        <translation>导出编码</translation>
    </message>
    <message>
        <source>Export the Model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Exported %1 (%2).</source>
        <translation>已导出 %1（%2）。</translation>
    </message>
    <message>
        <source>Exported %1, and %2, the float model that they belong to.</source>
        <translation>已导出 %1 及其所属的浮点模型 %2。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>调优…</translation>
    </message>
</context>
<context>
    <name>qs::Feedback</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n More</source>
        <translation>
            <numerusform>另有 %n 条</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n message(s)</source>
        <translation>
            <numerusform>%n 条消息</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled: %1</source>
        <translation>已取消：%1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Warnings and Errors</source>
        <translation>警告和错误</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>警告和错误</translation>
    </message>
</context>
<context>
    <name>qs::FileController</name>
    <message>
        <source>%1: a project&apos;s name must end in %2.</source>
        <translation>%1：项目名称必须以 %2 结尾。</translation>
    </message>
    <message>
        <source>A project keeps the data, calibration, choices, fixes and profile runs.</source>
        <translation>项目会保存数据、校准结果、设置、修复和性能分析记录。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Load Recipe</source>
        <translation>加载方案</translation>
    </message>
    <message>
        <source>Load a Recipe</source>
        <translation>加载方案</translation>
    </message>
    <message>
        <source>Loading the recipe</source>
        <translation>正在加载方案</translation>
    </message>
    <message>
        <source>Models and projects (*.onnx *%1)</source>
        <translation>模型和项目 (*.onnx *%1)</translation>
    </message>
    <message>
        <source>Open a Model or a Project</source>
        <translation>打开模型或项目</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Projects (*%1)</source>
        <translation>项目 (*%1)</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>方案 (*.json)</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Save the Recipe</source>
        <translation>保存方案</translation>
    </message>
    <message>
        <source>Save your work on %1?</source>
        <translation>是否保存对 %1 所做的工作？</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
</context>
<context>
    <name>qs::FindingsPane</name>
    <message numerus="yes">
        <source>%1 confirmed %Ln verdict(s).</source>
        <translation>
            <numerusform>%1 证实了 %Ln 项判定。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A choice could not be honoured</source>
        <translation>有设置无法满足</translation>
    </message>
    <message>
        <source>Check the Result</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Findings appear once the model has been checked against the target.</source>
        <translation>对照目标平台检查模型后，问题会显示在这里。</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>In float, as planned</source>
        <translation>按计划保持浮点</translation>
    </message>
    <message>
        <source>In float, as you chose</source>
        <translation>按您的设置保持浮点</translation>
    </message>
    <message>
        <source>Its accuracy and speed have not been measured yet.</source>
        <translation>尚未测量其精度和速度。</translation>
    </message>
    <message>
        <source>Load the model into the real runtime, and check each prediction.</source>
        <translation>将模型加载到真实运行时，并核对每项预测。</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>No problem is predicted on %1</source>
        <translation>预计在 %1 上没有问题</translation>
    </message>
    <message>
        <source>No problems on %1</source>
        <translation>在 %1 上没有问题</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <source>Rule “%1”: %2</source>
        <translation>规则“%1”：%2</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>拆分…</translation>
    </message>
    <message>
        <source>The fix: %1.</source>
        <translation>修复方法：%1。</translation>
    </message>
    <message>
        <source>The last part could run apart</source>
        <translation>最后一部分可以单独运行</translation>
    </message>
    <message>
        <source>The quantizer left this in float by its own choice. To overrule it, choose a format for the node.</source>
        <translation>量化器自行决定让它保持浮点。若要推翻该决定，请为节点选择一种格式。</translation>
    </message>
    <message>
        <source>The runtime did otherwise than predicted</source>
        <translation>运行时的行为与预测不符</translation>
    </message>
    <message>
        <source>The verdicts may not hold for your release</source>
        <translation>判定可能不适用于您的版本</translation>
    </message>
    <message>
        <source>This is a prediction. The real runtime can confirm it.</source>
        <translation>这是预测结果，可由真实运行时加以证实。</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>调优…</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Your recipe keeps “%1” in float.</source>
        <translation>您的方案让“%1”保持浮点。</translation>
    </message>
    <message>
        <source>“%1” was predicted as “%2”. What the runtime did: %3</source>
        <translation>“%1”的预测为“%2”。运行时的实际行为：%3</translation>
    </message>
</context>
<context>
    <name>qs::FixController</name>
    <message>
        <source>%1 (axis %2 of %3)</source>
        <translation>%1（%3 的轴 %2）</translation>
    </message>
    <message numerus="yes">
        <source>%1 contradicted %Ln verdict(s).</source>
        <translation>
            <numerusform>%1 否定了 %Ln 项判定。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 refuses the model, as predicted.</source>
        <translation>%1 如预测的那样拒绝该模型。</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the model, and confirmed %Ln verdict(s).</source>
        <translation>
            <numerusform>%1 接受该模型，并确认了 %Ln 项判定。</numerusform>
        </translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose Your Runtime…</source>
        <translation>选择您的运行时…</translation>
    </message>
    <message>
        <source>Choose a library or Python…</source>
        <translation>选择库或 Python…</translation>
    </message>
    <message>
        <source>Choose an environment…</source>
        <translation>选择环境…</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>Import a Build Log</source>
        <translation>导入构建日志</translation>
    </message>
    <message>
        <source>Logs (*.log *.txt);;All files (*)</source>
        <translation>日志 (*.log *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Name the library of %1, or a Python environment in which it is installed. It verifies the verdicts, and your own ONNX Runtime also checks and profiles the result.</source>
        <translation>请指定 %1 的库或装有它的 Python 环境。它用于验证判定；您自己的 ONNX Runtime 还会检查结果并分析性能。</translation>
    </message>
    <message>
        <source>ONNX Runtime %1 now verifies, checks and profiles.</source>
        <translation>现在由 ONNX Runtime %1 进行验证、检查和性能分析。</translation>
    </message>
    <message>
        <source>Opening your runtime</source>
        <translation>正在打开您的运行时</translation>
    </message>
    <message>
        <source>The built-in ONNX Runtime, or python3</source>
        <translation>内置的 ONNX Runtime 或 python3</translation>
    </message>
    <message>
        <source>The model changed while it was being verified.</source>
        <translation>模型在验证期间发生了更改。</translation>
    </message>
    <message>
        <source>The model will take only inputs of these sizes.</source>
        <translation>模型将只接受这些大小的输入。</translation>
    </message>
    <message>
        <source>There are no verdicts to verify yet.</source>
        <translation>尚无可验证的判定。</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在验证</translation>
    </message>
    <message>
        <source>Your Own Runtime</source>
        <translation>您自己的运行时</translation>
    </message>
    <message>
        <source>Your runtime</source>
        <translation>您的运行时</translation>
    </message>
    <message>
        <source>“%1” found nothing to change in this model.</source>
        <translation>“%1”在此模型中没有找到需要更改的内容。</translation>
    </message>
</context>
<context>
    <name>qs::GraphCanvas</name>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
</context>
<context>
    <name>qs::GraphState</name>
    <message>
        <source>Drawing the graph</source>
        <translation>正在绘制计算图</translation>
    </message>
    <message>
        <source>The layout was cancelled.</source>
        <translation>布局已取消。</translation>
    </message>
</context>
<context>
    <name>qs::GraphView</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close All Groups</source>
        <translation>收起所有分组</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Colour by Figures</source>
        <translation>按数值着色</translation>
    </message>
    <message>
        <source>Colour by Figures from a File…</source>
        <translation>按文件中的数值着色…</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Compact Cards</source>
        <translation>紧凑卡片</translation>
    </message>
    <message>
        <source>Copy Name</source>
        <translation>复制名称</translation>
    </message>
    <message>
        <source>Copy Names</source>
        <translation>复制名称</translation>
    </message>
    <message>
        <source>Draw Again</source>
        <translation>重新绘制</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Export Selection as Model…</source>
        <translation>将所选内容导出为模型…</translation>
    </message>
    <message>
        <source>Exporting the picture</source>
        <translation>正在导出图片</translation>
    </message>
    <message>
        <source>Fit Graph</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open All Groups</source>
        <translation>展开所有分组</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.pdf)</source>
        <translation>图片 (*.svg *.png *.pdf)</translation>
    </message>
    <message>
        <source>Raw Graph</source>
        <translation>原始图</translation>
    </message>
    <message>
        <source>Reading the figures</source>
        <translation>正在读取数值</translation>
    </message>
    <message>
        <source>Select in All Repeats</source>
        <translation>在所有重复块中选择</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>The graph is not drawn</source>
        <translation>计算图未绘制</translation>
    </message>
    <message>
        <source>Trace Downstream</source>
        <translation>追踪下游</translation>
    </message>
    <message>
        <source>Trace Upstream</source>
        <translation>追踪上游</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写出 %1。</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
</context>
<context>
    <name>qs::Headline</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s)</source>
        <translation>
            <numerusform>%Ln 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>Against a file</source>
        <translation>对照文件</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>无误差</translation>
    </message>
    <message>
        <source>Float finds nothing</source>
        <translation>浮点模型未检测到物体</translation>
    </message>
    <message>
        <source>It is not known which samples calibrated that file.</source>
        <translation>无法得知该文件是用哪些样本校准的。</translation>
    </message>
    <message>
        <source>No SQNR</source>
        <translation>无 SQNR</translation>
    </message>
    <message>
        <source>No score</source>
        <translation>无得分</translation>
    </message>
    <message>
        <source>None of them had a part in making the model.</source>
        <translation>这些样本均未参与生成该模型。</translation>
    </message>
    <message>
        <source>Other inputs may fare worse. The data dialog can keep samples out of calibration.</source>
        <translation>其他输入上的表现可能更差。可在数据对话框中留出样本，使其不参与校准。</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>SQNR of the worst output</source>
        <translation>最差输出的 SQNR</translation>
    </message>
    <message>
        <source>Seen by calibration too</source>
        <translation>也参与了校准</translation>
    </message>
    <message>
        <source>The outputs differ in length</source>
        <translation>输出长度不同</translation>
    </message>
    <message>
        <source>Unseen by calibration</source>
        <translation>未参与校准</translation>
    </message>
</context>
<context>
    <name>qs::HistogramController</name>
    <message>
        <source>An activation&apos;s values come from running your samples.</source>
        <translation>激活的值来自对样本的运行。</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>输入：%1</translation>
    </message>
    <message>
        <source>It is not a float tensor, it was folded away, or no sample reached it.</source>
        <translation>它不是浮点张量、已被折叠，或没有样本到达它。</translation>
    </message>
    <message>
        <source>No values were recorded for this tensor</source>
        <translation>没有记录到此张量的值</translation>
    </message>
    <message>
        <source>Not calibrated yet</source>
        <translation>尚未校准</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择任何内容</translation>
    </message>
    <message>
        <source>Output: %1</source>
        <translation>输出：%1</translation>
    </message>
    <message>
        <source>Reset Range</source>
        <translation>重置范围</translation>
    </message>
    <message>
        <source>Select a node or an edge to see its values and its range.</source>
        <translation>选择一个节点或一条边，查看其值和范围。</translation>
    </message>
    <message>
        <source>Set Range</source>
        <translation>设置范围</translation>
    </message>
    <message>
        <source>Set Range Method</source>
        <translation>设置范围方法</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Weight: %1</source>
        <translation>权重：%1</translation>
    </message>
</context>
<context>
    <name>qs::HistogramPlot</name>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1：%2 至 %3</translation>
    </message>
    <message>
        <source>Drag to move this end of the range.</source>
        <translation>拖动以移动范围的这一端。</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Values from %1 to %2: about %3</source>
        <translation>%1 至 %2 之间的值：约 %3 个</translation>
    </message>
</context>
<context>
    <name>qs::Inspector</name>
    <message>
        <source>Click a node or an edge to see how it runs and to choose how it is quantized.</source>
        <translation>单击节点或边，查看其运行方式并选择如何量化。</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择任何内容</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
</context>
<context>
    <name>qs::Job</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
</context>
<context>
    <name>qs::LanguageMenu</name>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（由模型翻译）</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word too, for those who cannot read the present language.</extracomment>
        <translation>语言 / Lan&amp;guage</translation>
    </message>
    <message>
        <source>The System&apos;s Language</source>
        <translation>跟随系统语言</translation>
    </message>
    <message>
        <source>The language changes when QuantScope starts again.</source>
        <translation>语言将在 QuantScope 下次启动时更改。</translation>
    </message>
</context>
<context>
    <name>qs::LayerCard</name>
    <message>
        <source>Changes the recipe, as one undo step.</source>
        <translation>更改方案，可一步撤销。</translation>
    </message>
    <message>
        <source>It causes %1 of the error at the outputs. Its own SQNR is %2, and nothing about it is unusual.</source>
        <translation>它造成了输出误差的 %1。其自身 SQNR 为 %2，没有异常之处。</translation>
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
        <translation>精度</translation>
    </message>
    <message>
        <source>Command Palette (%1)</source>
        <translation>命令面板（%1）</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>性能分析</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>工作流程</translation>
    </message>
</context>
<context>
    <name>qs::Menus</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;About QuantScope</source>
        <translation>关于 QuantScope(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Calibrate</source>
        <translation>校准(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Check the Result</source>
        <translation>检查结果(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Colour By</source>
        <translation>着色依据(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>命令面板(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Diff with Another Model…</source>
        <translation>与另一个模型对比(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export Model…</source>
        <translation>导出模型(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;File as It Is</source>
        <translation>文件现状(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Fix</source>
        <translation>修复(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>计算图(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Import Ranges…</source>
        <translation>导入范围(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Load Recipe…</source>
        <translation>加载方案(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Make the Selection an Output</source>
        <translation>将所选内容设为输出(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Planned Result</source>
        <translation>计划结果(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Profile…</source>
        <translation>性能分析(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quantize</source>
        <translation>量化(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Save Recipe…</source>
        <translation>保存方案(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Split the Model at the Selection…</source>
        <translation>在所选处拆分模型(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Tune…</source>
        <translation>调优(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Verify with the Runtime</source>
        <translation>用运行时验证(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>About QuantScope</source>
        <translation>关于 QuantScope</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>All Targets</source>
        <translation>所有目标平台</translation>
    </message>
    <message>
        <source>Check A&amp;utomatically</source>
        <translation>自动检查(&amp;U)</translation>
    </message>
    <message>
        <source>Choose &amp;Data…</source>
        <translation>选择数据(&amp;D)…</translation>
    </message>
    <message>
        <source>Choose samples that are like the model&apos;s real inputs</source>
        <translation>选择与模型真实输入相似的样本</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Diff with the Planned &amp;Result</source>
        <translation>与计划结果对比(&amp;R)</translation>
    </message>
    <message>
        <source>Edit the &amp;Recipe</source>
        <translation>编辑方案(&amp;R)</translation>
    </message>
    <message>
        <source>Export AIMET/QAIRT E&amp;ncodings</source>
        <translation>导出 AIMET/QAIRT 编码(&amp;N)</translation>
    </message>
    <message>
        <source>Export Repor&amp;t…</source>
        <translation>导出报告(&amp;T)…</translation>
    </message>
    <message>
        <source>F&amp;ind…</source>
        <translation>查找(&amp;I)…</translation>
    </message>
    <message>
        <source>Find the cheapest mix of precisions that meets a goal for accuracy</source>
        <translation>寻找满足精度目标且开销最小的混合精度</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Fix &amp;All</source>
        <translation>全部修复(&amp;A)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Import a Build &amp;Log…</source>
        <translation>导入构建日志(&amp;L)…</translation>
    </message>
    <message>
        <source>Inputs and &amp;Outputs…</source>
        <translation>输入和输出(&amp;O)…</translation>
    </message>
    <message>
        <source>Keep in &amp;Float</source>
        <translation>保持浮点(&amp;F)</translation>
    </message>
    <message>
        <source>Load Statistics…</source>
        <translation>加载统计数据…</translation>
    </message>
    <message>
        <source>Measure &amp;Accuracy</source>
        <translation>测量精度(&amp;A)</translation>
    </message>
    <message>
        <source>Measure Accuracy Against a &amp;File…</source>
        <translation>对照文件测量精度(&amp;F)…</translation>
    </message>
    <message>
        <source>Measure the model against its source, and write it</source>
        <translation>对照源模型测量模型，并将其写出</translation>
    </message>
    <message>
        <source>Measure the result&apos;s accuracy, speed and size against its source</source>
        <translation>对照源模型测量结果的精度、速度和大小</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open a model or a project</source>
        <translation>打开模型或项目</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>QuantScope %1
A workbench for quantizing ONNX models.

It uses ONNX Runtime %2, Qt %3, QCustomPlot and Graphviz.
This window is free software under the GNU GPL, version 3 or later.</source>
        <translation>QuantScope %1
用于量化 ONNX 模型的工作台。

它使用了 ONNX Runtime %2、Qt %3、QCustomPlot 和 Graphviz。
本窗口程序是自由软件，遵循 GNU GPL 第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>Reset &amp;Choices</source>
        <translation>重置设置(&amp;C)</translation>
    </message>
    <message>
        <source>Reset Choices</source>
        <translation>重置设置</translation>
    </message>
    <message>
        <source>Run the samples, to learn each activation&apos;s range</source>
        <translation>运行样本，以确定每个激活的范围</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save Statistics…</source>
        <translation>保存统计数据…</translation>
    </message>
    <message>
        <source>Time the model on this computer or on a device</source>
        <translation>在本机或设备上为模型计时</translation>
    </message>
    <message>
        <source>Version %1…</source>
        <translation>版本 %1…</translation>
    </message>
    <message>
        <source>Your Own &amp;Runtime…</source>
        <translation>您自己的运行时(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>qs::ModelPage</name>
    <message numerus="yes">
        <source>%Ln node(s), opset %1</source>
        <translation>
            <numerusform>%Ln 个节点，算子集 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A dimension that is not fixed counts as 1.</source>
        <translation>不固定的维度按 1 计。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>MACs, at least</source>
        <translation>MAC（至少）</translation>
    </message>
    <message>
        <source>Multiply-accumulates of one run.</source>
        <translation>单次运行的乘加次数。</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
</context>
<context>
    <name>qs::NodePage</name>
    <message>
        <source>%1 (%2 of the model)</source>
        <translation>%1（占模型的 %2）</translation>
    </message>
    <message>
        <source>%1 in ONNX&apos;s Specification</source>
        <translation>ONNX 规范中的 %1</translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <translation>%L1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Apply to all repeats (%n node(s))</source>
        <translation>
            <numerusform>应用到所有重复块（%n 个节点）</numerusform>
        </translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Change the Quantization</source>
        <translation>更改量化</translation>
    </message>
    <message>
        <source>Copy the Name</source>
        <translation>复制名称</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>域</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation>保持浮点</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Rule “%1”: %2</source>
        <translation>规则“%1”：%2</translation>
    </message>
    <message>
        <source>Shows the planned result, in which each node can be changed.</source>
        <translation>显示计划结果，可在其中更改每个节点。</translation>
    </message>
    <message>
        <source>The Operator&apos;s Documentation</source>
        <translation>算子文档</translation>
    </message>
    <message>
        <source>The plan keeps it in float.</source>
        <translation>计划将其保持为浮点。</translation>
    </message>
    <message>
        <source>Weights in the file</source>
        <translation>文件中的权重</translation>
    </message>
    <message>
        <source>What the runtime did: %1</source>
        <translation>运行时的实际行为：%1</translation>
    </message>
</context>
<context>
    <name>qs::NodeTableModel</name>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Size in file</source>
        <translation>文件中大小</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
</context>
<context>
    <name>qs::NodesPane</name>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Absorbed nodes too</source>
        <translation>含已吸收的节点</translation>
    </message>
    <message>
        <source>Edit Selected</source>
        <translation>编辑所选</translation>
    </message>
    <message>
        <source>Filter by name, operator, status or type</source>
        <translation>按名称、算子、状态或类型筛选</translation>
    </message>
    <message>
        <source>No node matches</source>
        <translation>没有匹配的节点</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>The nodes are listed once the model has been checked against the target.</source>
        <translation>对照目标平台检查模型后，节点会列在这里。</translation>
    </message>
</context>
<context>
    <name>qs::OutlinePane</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 个匹配项</numerusform>
        </translation>
    </message>
    <message>
        <source>Finds names, operators, tensors and statuses. To look in only one of them, write name:, op:, tensor: or status: before a word.</source>
        <translation>可查找名称、算子、张量和状态。若只在其中一类中查找，请在词前加上 name:、op:、tensor: 或 status:。</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Search the graph</source>
        <translation>搜索计算图</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Try part of a name, an operator such as Conv, or a status such as fallback.</source>
        <translation>试试名称的一部分、Conv 之类的算子，或 fallback 之类的状态。</translation>
    </message>
</context>
<context>
    <name>qs::Panes</name>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation>问题（%L1）</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标平台</translation>
    </message>
</context>
<context>
    <name>qs::Plot</name>
    <message>
        <source>A plot can be saved as .png, .svg, .pdf or .csv.</source>
        <translation>图表可保存为 .png、.svg、.pdf 或 .csv。</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Export Plot…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Picture or table (*.png *.svg *.pdf *.csv)</source>
        <translation>图片或表格 (*.png *.svg *.pdf *.csv)</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
</context>
<context>
    <name>qs::PortsDialog</name>
    <message>
        <source>Channels last</source>
        <translation>通道在后</translation>
    </message>
    <message>
        <source>In a shape, a number sets a size and a word frees it. Each change is checked by running the model before and after.</source>
        <translation>在形状中，数字固定大小，单词使其可变。每项更改都会通过在更改前后运行模型来检查。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Inputs and Outputs</source>
        <translation>输入和输出</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>%1 的名称</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Shape of %1</source>
        <translation>%1 的形状</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>%1 的类型</translation>
    </message>
    <message>
        <source>With uint8, the model takes pixels from 0 to 255 and does the preprocessing itself.</source>
        <translation>使用 uint8 时，模型接收 0 到 255 的像素并自行预处理。</translation>
    </message>
    <message>
        <source>uint8, with the data&apos;s preprocessing</source>
        <translation>uint8，使用数据的预处理</translation>
    </message>
    <message>
        <source>uint8, with the preset “%1”</source>
        <translation>uint8，使用预设“%1”</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n dimension(s). Set them apart with commas.</source>
        <translation>
            <numerusform>“%1”有 %n 个维度。请用逗号分隔。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qs::PreprocessingForm</name>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>255, or 1 for an integer input</source>
        <translation>255；整数输入则为 1</translation>
    </message>
    <message>
        <source>All inputs</source>
        <translation>所有输入</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Channel order</source>
        <translation>通道顺序</translation>
    </message>
    <message>
        <source>Crop the centre</source>
        <translation>中心裁剪</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Divide by std</source>
        <translation>除以标准差</translation>
    </message>
    <message>
        <source>Divide pixels by</source>
        <translation>像素除以</translation>
    </message>
    <message>
        <source>From the model</source>
        <translation>取自模型</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>等比填充</translation>
    </message>
    <message>
        <source>Letterbox at the top left</source>
        <translation>等比填充（左上对齐）</translation>
    </message>
    <message>
        <source>Mean of channel %1</source>
        <translation>通道 %1 的均值</translation>
    </message>
    <message>
        <source>Order, layout</source>
        <translation>顺序、布局</translation>
    </message>
    <message>
        <source>Part that the crop keeps</source>
        <translation>裁剪保留的比例</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>缩放方式</translation>
    </message>
    <message>
        <source>Standard deviation of channel %1</source>
        <translation>通道 %1 的标准差</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Subtract mean</source>
        <translation>减去均值</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Width, height</source>
        <translation>宽度、高度</translation>
    </message>
</context>
<context>
    <name>qs::ProfileController</name>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>实测耗时</translation>
    </message>
    <message>
        <source>Until the model is calibrated, only the float model can be profiled.</source>
        <translation>在模型校准之前，只能分析浮点模型。</translation>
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
        <translation>提供程序选项或会话配置项：KEY 表示取 0 和 1，或 KEY=A,B</translation>
    </message>
    <message>
        <source>Choose a device and press Run to see where the time goes, or import a profile that ONNX Runtime wrote.</source>
        <translation>选择设备并按“运行”，查看时间花在何处；或导入 ONNX Runtime 写出的性能记录。</translation>
    </message>
    <message>
        <source>Choose the Other Model</source>
        <translation>选择另一个模型</translation>
    </message>
    <message>
        <source>Compare an Option</source>
        <translation>比较某个选项</translation>
    </message>
    <message>
        <source>Earlier recipe</source>
        <translation>先前的方案</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>Import a Profile</source>
        <translation>导入性能记录</translation>
    </message>
    <message>
        <source>Importing a profile</source>
        <translation>正在导入性能记录</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>ONNX Runtime profiles and saved runs (*.json)</source>
        <translation>ONNX Runtime 性能记录和已保存的运行 (*.json)</translation>
    </message>
    <message>
        <source>Opened model</source>
        <translation>已打开的模型</translation>
    </message>
    <message>
        <source>Profiling</source>
        <translation>正在分析性能</translation>
    </message>
    <message>
        <source>Quantized</source>
        <translation>已量化</translation>
    </message>
    <message>
        <source>This recipe</source>
        <translation>当前方案</translation>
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
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>A rule chooses for all nodes of an operator, a name pattern or a group. Later rules win.</source>
        <translation>规则作用于某类算子、某个名称模式或某个分组的所有节点。靠后的规则优先。</translation>
    </message>
    <message>
        <source>Accuracy recovery</source>
        <translation>精度恢复</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Add Rule…</source>
        <translation>添加规则…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Change Size Limit</source>
        <translation>更改大小上限</translation>
    </message>
    <message>
        <source>Edit Rule</source>
        <translation>编辑规则</translation>
    </message>
    <message>
        <source>For all nodes</source>
        <translation>对所有节点</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>移动规则</translation>
    </message>
    <message>
        <source>Move Rule Up</source>
        <translation>上移规则</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>单独设置</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Reset All Overrides</source>
        <translation>重置所有单独设置</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Select a node or a tensor to choose for it alone.</source>
        <translation>选择一个节点或张量，即可单独为其设置。</translation>
    </message>
    <message>
        <source>Size limit</source>
        <translation>大小上限</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Within this size, the 4-bit weights that matter most get 8 bits.</source>
        <translation>在此大小以内，最重要的 4 位权重将获得 8 位。</translation>
    </message>
</context>
<context>
    <name>qs::ReportController</name>
    <message>
        <source>Export a Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Its commands need the statistics in %1.</source>
        <translation>其中的命令需要 %1 中的统计数据。</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在写出报告</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写出 %1。</translation>
    </message>
</context>
<context>
    <name>qs::RuleDialog</name>
    <message>
        <source>Any, or a list such as Conv, Gemm</source>
        <translation>任意，或形如 Conv, Gemm 的列表</translation>
    </message>
    <message>
        <source>Any, or a pattern such as *attention*</source>
        <translation>任意，或形如 *attention* 的模式</translation>
    </message>
    <message>
        <source>Any, or a scope such as /encoder/layer.0</source>
        <translation>任意，或形如 /encoder/layer.0 的作用域</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>设置为</translation>
    </message>
    <message>
        <source>For the nodes with</source>
        <translation>对符合以下条件的节点</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message numerus="yes">
        <source>Matches %Ln node(s)</source>
        <translation>
            <numerusform>匹配 %Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>qs::RunList</name>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>Discard %Ln run(s)? This cannot be undone.</source>
        <translation>
            <numerusform>要丢弃 %Ln 次运行吗？此操作无法撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>导出 CSV</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Export Trace</source>
        <translation>导出跟踪</translation>
    </message>
    <message>
        <source>Export Trace for Perfetto…</source>
        <translation>导出 Perfetto 跟踪…</translation>
    </message>
    <message>
        <source>Export, Rename or Remove</source>
        <translation>导出、重命名或移除</translation>
    </message>
    <message>
        <source>Import a Profile…</source>
        <translation>导入性能记录…</translation>
    </message>
    <message>
        <source>Median (ms)</source>
        <translation>中位数（ms）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove Runs</source>
        <translation>移除运行</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>重命名运行</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Runs (*.json)</source>
        <translation>运行记录 (*.json)</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>保存运行</translation>
    </message>
    <message>
        <source>Save Run…</source>
        <translation>保存运行…</translation>
    </message>
    <message>
        <source>Traces (*.json)</source>
        <translation>跟踪 (*.json)</translation>
    </message>
</context>
<context>
    <name>qs::RunSetup</name>
    <message>
        <source>%1 off and on</source>
        <translation>%1 关与开</translation>
    </message>
    <message>
        <source>&amp;Provider options</source>
        <translation>提供程序选项(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Threads</source>
        <translation>线程数(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Warm-up runs</source>
        <translation>预热次数(&amp;W)</translation>
    </message>
    <message>
        <source>Add a device…</source>
        <translation>添加设备…</translation>
    </message>
    <message>
        <source>An option off and on…</source>
        <translation>某个选项关与开…</translation>
    </message>
    <message>
        <source>As many as fit in three seconds</source>
        <translation>三秒内能完成的次数</translation>
    </message>
    <message>
        <source>As the runtime chooses</source>
        <translation>由运行时决定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Compare the outputs with this computer&apos;s</source>
        <translation>将输出与本机的结果比较</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Devices…</source>
        <translation>设备…</translation>
    </message>
    <message>
        <source>Execution provider</source>
        <translation>执行提供程序</translation>
    </message>
    <message>
        <source>Float and quantized</source>
        <translation>浮点与量化</translation>
    </message>
    <message>
        <source>If they differ, find the first tensor that does</source>
        <translation>若不同，找出第一个出现差异的张量</translation>
    </message>
    <message>
        <source>KEY=VALUE, one on each line; “session.” entries too</source>
        <translation>KEY=VALUE，每行一个；也可以是“session.”配置项</translation>
    </message>
    <message>
        <source>Profiling Options</source>
        <translation>性能分析选项</translation>
    </message>
    <message>
        <source>Profiling Options…</source>
        <translation>性能分析选项…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>The last profiled recipe and this one</source>
        <translation>上次分析的方案与当前方案</translation>
    </message>
    <message>
        <source>The opened model</source>
        <translation>已打开的模型</translation>
    </message>
    <message>
        <source>The opened model and another file…</source>
        <translation>已打开的模型与另一个文件…</translation>
    </message>
    <message>
        <source>The quantized model</source>
        <translation>量化模型</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Timed &amp;runs</source>
        <translation>计时次数(&amp;R)</translation>
    </message>
    <message>
        <source>Timeout in &amp;seconds</source>
        <translation>超时秒数(&amp;S)</translation>
    </message>
    <message>
        <source>What to run</source>
        <translation>运行内容</translation>
    </message>
    <message>
        <source>“%1” is not an option. Write KEY=VALUE.</source>
        <translation>“%1”不是选项。请写 KEY=VALUE。</translation>
    </message>
</context>
<context>
    <name>qs::RunView</name>
    <message>
        <source>%1 (added)</source>
        <translation>%1（新增）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供程序</translation>
    </message>
    <message>
        <source>Provider and work</source>
        <translation>提供程序与工作类型</translation>
    </message>
    <message>
        <source>Ran as</source>
        <translation>实际内核</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>This is a single run, slowed by tracing, so its times are noisy. Summary and Nodes draw on all runs.</source>
        <translation>这只是一次运行，且因跟踪而变慢，时间有噪声。“摘要”和“节点”基于所有运行。</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>耗时（ms）</translation>
    </message>
    <message>
        <source>Time by node</source>
        <translation>各节点耗时</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>“%1” is the runtime&apos;s own: no node of the model stands for it.</source>
        <translation>“%1”是运行时自己添加的：模型中没有对应的节点。</translation>
    </message>
</context>
<context>
    <name>qs::SampleCanvas</name>
    <message>
        <source>Float and quantized on the sample</source>
        <translation>浮点与量化模型在该样本上的结果</translation>
    </message>
</context>
<context>
    <name>qs::SampleList</name>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>How far the answer is from float&apos;s, on a scale of the task&apos;s own. Zero is equal.</source>
        <translation>结果与浮点模型结果的差距，按任务自身的尺度衡量。零表示相同。</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>最差的在前</translation>
    </message>
</context>
<context>
    <name>qs::SamplePreview</name>
    <message>
        <source>As the model sees it</source>
        <translation>模型看到的样子</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>下一个样本</translation>
    </message>
    <message>
        <source>Previous sample</source>
        <translation>上一个样本</translation>
    </message>
    <message numerus="yes">
        <source>The first of %Ln step(s):</source>
        <translation>
            <numerusform>共 %Ln 步中的第一步：</numerusform>
        </translation>
    </message>
    <message>
        <source>The sample as the model sees it</source>
        <translation>模型看到的样本</translation>
    </message>
</context>
<context>
    <name>qs::SamplesPane</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare Again</source>
        <translation>重新比较</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Enlarge the sample</source>
        <translation>放大样本</translation>
    </message>
    <message>
        <source>Load Them</source>
        <translation>加载模型</translation>
    </message>
    <message>
        <source>Loading the models</source>
        <translation>正在加载模型</translation>
    </message>
    <message>
        <source>Loading the models…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>Not compared yet</source>
        <translation>尚未比较</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Samples, the worst first</source>
        <translation>样本，最差的在前</translation>
    </message>
    <message>
        <source>See the boxes, masks or classes of the float and the quantized model side by side, on the samples where they differ most.</source>
        <translation>在差异最大的样本上，并排查看浮点模型和量化模型的框、掩码或类别。</translation>
    </message>
    <message>
        <source>Show the labels too</source>
        <translation>同时显示标签</translation>
    </message>
    <message>
        <source>The comparison is out of date</source>
        <translation>比较结果已过时</translation>
    </message>
    <message>
        <source>The models are not loaded</source>
        <translation>模型未加载</translation>
    </message>
    <message>
        <source>The project has changed since, so its answers cannot be shown.</source>
        <translation>项目此后已更改，因此无法显示其结果。</translation>
    </message>
    <message>
        <source>The sample cannot be shown</source>
        <translation>无法显示该样本</translation>
    </message>
    <message>
        <source>These answers are from before your last change.</source>
        <translation>这些是您上次更改之前的结果。</translation>
    </message>
</context>
<context>
    <name>qs::ScoringForm</name>
    <message>
        <source>Choose a head file…</source>
        <translation>选择检测头文件…</translation>
    </message>
    <message>
        <source>Choose the class map…</source>
        <translation>选择类别映射…</translation>
    </message>
    <message>
        <source>Choose the class names…</source>
        <translation>选择类别名称…</translation>
    </message>
    <message>
        <source>Class map</source>
        <translation>类别映射</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>类别名称</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>自动推测</translation>
    </message>
    <message>
        <source>Guessed: %1</source>
        <translation>推测：%1</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>检测头</translation>
    </message>
    <message>
        <source>Heads (*.json)</source>
        <translation>检测头 (*.json)</translation>
    </message>
    <message>
        <source>How a detector&apos;s outputs become boxes.</source>
        <translation>检测器的输出如何转换为框。</translation>
    </message>
    <message>
        <source>Optional: a command that prints a score</source>
        <translation>可选：输出得分的命令</translation>
    </message>
    <message>
        <source>Optional: from the labels&apos; classes to the model&apos;s</source>
        <translation>可选：从标签类别到模型类别</translation>
    </message>
    <message>
        <source>Optional: one on each line</source>
        <translation>可选：每行一个</translation>
    </message>
    <message>
        <source>Outputs that count</source>
        <translation>计入得分的输出</translation>
    </message>
    <message>
        <source>Run this command on this computer</source>
        <translation>在本机上运行此命令</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Text (*.txt *.csv *.tsv *.names);;All files (*)</source>
        <translation>文本 (*.txt *.csv *.tsv *.names);;所有文件 (*)</translation>
    </message>
    <message>
        <source>With none ticked, all outputs count but those that carry state.</source>
        <translation>若均未勾选，则除传递状态的输出外全部计入。</translation>
    </message>
    <message>
        <source>Your metric</source>
        <translation>自定义指标</translation>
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
        <translation>自动</translation>
    </message>
    <message>
        <source>Choose the encoder…</source>
        <translation>选择编码器…</translation>
    </message>
    <message>
        <source>Earlier values</source>
        <translation>先前的值</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>自动推测</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX 模型 (*.onnx)</translation>
    </message>
    <message>
        <source>Sample rate</source>
        <translation>采样率</translation>
    </message>
    <message>
        <source>The model takes</source>
        <translation>模型接收</translation>
    </message>
    <message>
        <source>Values of a frame</source>
        <translation>每帧的值个数</translation>
    </message>
    <message>
        <source>encoder_model.onnx beside the model</source>
        <translation>模型旁的 encoder_model.onnx</translation>
    </message>
</context>
<context>
    <name>qs::SourceForm</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic takes all samples, or about 12,000 tokens of running text.</source>
        <translation>“自动”使用所有样本，或约 12,000 个词元的连续文本。</translation>
    </message>
    <message>
        <source>Choose a file of labels…</source>
        <translation>选择标签文件…</translation>
    </message>
    <message>
        <source>Choose a folder of YOLO files or masks…</source>
        <translation>选择 YOLO 文件或掩码的文件夹…</translation>
    </message>
    <message>
        <source>Choose one file…</source>
        <translation>选择单个文件…</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Folder or file</source>
        <translation>文件夹或文件</translation>
    </message>
    <message>
        <source>Images, text, sound, .npy, .npz or test_data_set folders</source>
        <translation>图像、文本、声音、.npy、.npz 或 test_data_set 文件夹</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Labels (*.csv *.tsv *.txt *.json);;All files (*)</source>
        <translation>标签 (*.csv *.tsv *.txt *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Optional: a table, COCO JSON, YOLO files or masks</source>
        <translation>可选：表格、COCO JSON、YOLO 文件或掩码</translation>
    </message>
    <message>
        <source>Text and sound (*.txt *.jsonl *.csv *.tsv *.wav *.flac *.ogg *.opus *.mp3 *.aiff);;All files (*)</source>
        <translation>文本和声音 (*.txt *.jsonl *.csv *.tsv *.wav *.flac *.ogg *.opus *.mp3 *.aiff);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Use at most</source>
        <translation>最多使用</translation>
    </message>
</context>
<context>
    <name>qs::StartPage</name>
    <message>
        <source>A small image classifier, with its data</source>
        <translation>一个小型图像分类器及其数据</translation>
    </message>
    <message>
        <source>Discard This Work</source>
        <translation>放弃这项工作</translation>
    </message>
    <message>
        <source>Discard the unsaved work on %1? This is its only copy.</source>
        <translation>要丢弃 %1 上未保存的工作吗？这是唯一的副本。</translation>
    </message>
    <message>
        <source>Drop an ONNX model here</source>
        <translation>将 ONNX 模型拖到此处</translation>
    </message>
    <message>
        <source>Float or already quantized, or a saved project</source>
        <translation>浮点或已量化的模型，或已保存的项目</translation>
    </message>
    <message>
        <source>Models and projects that you open are listed here.</source>
        <translation>您打开过的模型和项目会列在这里。</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>第一次使用？</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Recover unsaved work on %1</source>
        <translation>恢复 %1 未保存的工作</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>试用示例</translation>
    </message>
</context>
<context>
    <name>qs::StateForm</name>
    <message numerus="yes">
        <source>%Ln cache(s) of keys and values go from step to step.</source>
        <translation>
            <numerusform>%Ln 个键值缓存在各步之间传递。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each array has a leading axis of steps</source>
        <translation>每个数组以步数为首轴</translation>
    </message>
    <message>
        <source>From the data</source>
        <translation>来自数据</translation>
    </message>
    <message>
        <source>Guessed: %1</source>
        <translation>推测：%1</translation>
    </message>
    <message>
        <source>State starts empty or at zero, and each model gets its own back.</source>
        <translation>状态从空或零开始，每个模型都收回自己的状态。</translation>
    </message>
</context>
<context>
    <name>qs::SummaryBar</name>
    <message>
        <source>%1 integer</source>
        <translation>%1 整数</translation>
    </message>
    <message>
        <source>%1 ms, %2× faster</source>
        <translation>%1 ms，速度为 %2 倍</translation>
    </message>
    <message>
        <source>%1 ms, %2× slower</source>
        <translation>%1 ms，耗时为 %2 倍</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>File as it is</source>
        <translation>文件现状</translation>
    </message>
    <message>
        <source>From the target&apos;s rules. Verify asks the real runtime.</source>
        <translation>依据目标平台的规则。“验证”会询问真实运行时。</translation>
    </message>
    <message>
        <source>May compute wrongly</source>
        <translation>可能算错</translation>
    </message>
    <message>
        <source>Measured on one thread of this computer, in turns with the source, which takes %1 ms.</source>
        <translation>在本机上以单线程与源模型交替测得，源模型耗时 %1 ms。</translation>
    </message>
    <message>
        <source>Planned result</source>
        <translation>计划结果</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>已验证</translation>
    </message>
    <message>
        <source>What the target would do with the model once it is quantized by your recipe.</source>
        <translation>按您的方案量化后，目标平台会如何处理该模型。</translation>
    </message>
    <message>
        <source>What the target would do with the opened file and its fixes.</source>
        <translation>目标平台会如何处理已打开的文件及其修复。</translation>
    </message>
</context>
<context>
    <name>qs::TargetMatrix</name>
    <message>
        <source>Check Again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Checking all targets</source>
        <translation>正在检查所有目标平台</translation>
    </message>
    <message>
        <source>Conversions</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Costliest finding</source>
        <translation>代价最大的问题</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>Integer MACs</source>
        <translation>整数 MAC</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标平台</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标平台</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>检查已取消。</translation>
    </message>
    <message>
        <source>The model is checked against every target here.</source>
        <translation>这里会对照每个目标平台检查模型。</translation>
    </message>
    <message>
        <source>Worst nodes</source>
        <translation>最差的节点</translation>
    </message>
</context>
<context>
    <name>qs::TargetPicker</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>目标平台(&amp;T)</translation>
    </message>
    <message>
        <source>Load a Target File</source>
        <translation>加载目标平台文件</translation>
    </message>
    <message>
        <source>Load a Target File…</source>
        <translation>加载目标平台文件…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Release number</source>
        <translation>版本号</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标平台</translation>
    </message>
    <message>
        <source>Target Options</source>
        <translation>目标平台选项</translation>
    </message>
    <message>
        <source>Targets (*.json)</source>
        <translation>目标平台 (*.json)</translation>
    </message>
</context>
<context>
    <name>qs::TensorPage</name>
    <message>
        <source>A range needs two numbers, the lesser one first.</source>
        <translation>范围需要两个数，较小的在前。</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Blocks of %1 along axis %2</source>
        <translation>沿轴 %2 每 %1 个一块</translation>
    </message>
    <message>
        <source>Change Tensor</source>
        <translation>更改张量</translation>
    </message>
    <message>
        <source>Each channel is rescaled before it is quantized.</source>
        <translation>每个通道在量化前都会重新缩放。</translation>
    </message>
    <message>
        <source>Equalized</source>
        <translation>已均衡</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Greatest value</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Least value</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Not calibrated yet</source>
        <translation>尚未校准</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>单独设置</translation>
    </message>
    <message>
        <source>Planned type</source>
        <translation>计划类型</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset Tensor</source>
        <translation>重置张量</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放因子</translation>
    </message>
    <message>
        <source>Set Range</source>
        <translation>设置范围</translation>
    </message>
    <message>
        <source>Shared with</source>
        <translation>共用对象</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>存储为</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>零点</translation>
    </message>
</context>
<context>
    <name>qs::TensorPane</name>
    <message>
        <source>%1: %2 to %3, for a predicted %4</source>
        <translation>%1：%2 至 %3，预测为 %4</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>Clipping error</source>
        <translation>截断误差</translation>
    </message>
    <message>
        <source>Counts on a logarithmic scale</source>
        <translation>以对数刻度显示计数</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>无误差</translation>
    </message>
    <message>
        <source>Export the plot as a picture or CSV</source>
        <translation>将图表导出为图片或 CSV</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Not quantized</source>
        <translation>未量化</translation>
    </message>
    <message>
        <source>Of this tensor alone, from its histogram.</source>
        <translation>仅针对此张量，依据其直方图。</translation>
    </message>
    <message>
        <source>Predicted SQNR</source>
        <translation>预测 SQNR</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Reset the range</source>
        <translation>重置范围</translation>
    </message>
    <message>
        <source>Root mean square, over all values.</source>
        <translation>所有值的均方根。</translation>
    </message>
    <message>
        <source>Rounding error</source>
        <translation>舍入误差</translation>
    </message>
    <message>
        <source>Shares the range of %1</source>
        <translation>与 %1 共用范围</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>The histogram of all values</source>
        <translation>所有值的直方图</translation>
    </message>
    <message>
        <source>The range and the mean of each channel</source>
        <translation>每个通道的范围和均值</translation>
    </message>
    <message>
        <source>The scale. Zoom in on the plot to see each step.</source>
        <translation>即缩放因子。放大图表可看到每一级。</translation>
    </message>
    <message>
        <source>The share of values outside the range.</source>
        <translation>落在范围之外的值的比例。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What the quantized type can represent.</source>
        <translation>量化类型能够表示的区间。</translation>
    </message>
</context>
<context>
    <name>qs::TextForm</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Choose the tokenizer…</source>
        <translation>选择分词器…</translation>
    </message>
    <message>
        <source>Column of the class</source>
        <translation>类别列</translation>
    </message>
    <message>
        <source>Column of the text</source>
        <translation>文本列</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>自动推测</translation>
    </message>
    <message>
        <source>Most tokens</source>
        <translation>最大词元数</translation>
    </message>
    <message>
        <source>Tokenizer</source>
        <translation>分词器</translation>
    </message>
    <message>
        <source>Tokenizers (*.json)</source>
        <translation>分词器 (*.json)</translation>
    </message>
    <message>
        <source>tokenizer.json beside the model</source>
        <translation>模型旁的 tokenizer.json</translation>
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
        <translation>%1：%2，%3 ms</translation>
    </message>
    <message>
        <source>The wheel zooms, dragging pans, and a double click shows all.</source>
        <translation>滚轮缩放，拖动平移，双击显示全部。</translation>
    </message>
    <message>
        <source>Timeline of one inference</source>
        <translation>单次推理的时间线</translation>
    </message>
</context>
<context>
    <name>qs::TradeOffPlot</name>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Trade-off curve</source>
        <translation>权衡曲线</translation>
    </message>
</context>
<context>
    <name>qs::TuneController</name>
    <message>
        <source>Apply Tuned Mix</source>
        <translation>应用调优结果</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>正在调优</translation>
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
        <translation> 分钟</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> 个百分点</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>After this long, tuning gives the best that it has found.</source>
        <translation>超过此时长后，调优给出已找到的最佳结果。</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>误差贡献</translation>
    </message>
    <message>
        <source>Click a point to go back to its recipe.</source>
        <translation>单击某个点可回到对应的方案。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Fewest wide MACs</source>
        <translation>宽类型 MAC 最少</translation>
    </message>
    <message>
        <source>Find the Best Mix</source>
        <translation>寻找最佳组合</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>In points of the task&apos;s score. Without labels, float&apos;s own answers are the labels.</source>
        <translation>以任务得分的分数计。没有标签时，以浮点模型的结果作为标签。</translation>
    </message>
    <message>
        <source>Its share of the error at the outputs, before tuning.</source>
        <translation>调优前它在输出误差中所占的比例。</translation>
    </message>
    <message>
        <source>Layers by sensitivity</source>
        <translation>按敏感度排列的层</translation>
    </message>
    <message>
        <source>Layers most to blame</source>
        <translation>误差贡献最大的层</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>Not tuned yet</source>
        <translation>尚未调优</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>优化方向</translation>
    </message>
    <message>
        <source>Of the worst output, against the float model.</source>
        <translation>最差输出相对于浮点模型的值。</translation>
    </message>
    <message>
        <source>SQNR (dB)</source>
        <translation>SQNR（dB）</translation>
    </message>
    <message>
        <source>SQNR at least</source>
        <translation>SQNR 至少</translation>
    </message>
    <message>
        <source>Score drops at most</source>
        <translation>得分最多下降</translation>
    </message>
    <message>
        <source>Smallest file</source>
        <translation>文件最小</translation>
    </message>
    <message>
        <source>The curve is out of date</source>
        <translation>曲线已过时</translation>
    </message>
    <message>
        <source>The layers are ranked by blame, and mixes of them are measured.</source>
        <translation>按误差贡献对各层排序，并测量它们的各种组合。</translation>
    </message>
    <message>
        <source>The model, the target or the data have changed since it was measured.</source>
        <translation>测量之后，模型、目标平台或数据已更改。</translation>
    </message>
    <message>
        <source>The recipe has changed since</source>
        <translation>方案此后已更改</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Tuning finds the layers that lose most accuracy and gives them a wider type, until your goal is met. It adds no fallback on the target.</source>
        <translation>调优会找出精度损失最大的层并为其使用更宽的类型，直至达到您的目标。它不会在目标平台上增加回退。</translation>
    </message>
    <message>
        <source>Tuning…</source>
        <translation>正在调优…</translation>
    </message>
</context>
<context>
    <name>qs::WeightMaps</name>
    <message>
        <source>A row for each index of the first axis. Blue is negative and orange positive, up to the value below each map.</source>
        <translation>第一轴的每个索引占一行。蓝色为负，橙色为正，最大到各图下方的值。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Quantized</source>
        <translation>已量化</translation>
    </message>
</context>
<context>
    <name>qs::WeightsView</name>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Export .npy…</source>
        <translation>导出 .npy…</translation>
    </message>
    <message>
        <source>Export Values</source>
        <translation>导出数值</translation>
    </message>
    <message>
        <source>Exporting values</source>
        <translation>正在导出数值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>非有限值</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零值</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>/ %L1</translation>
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
        <translation>%1 与浮点一致</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) rejected</source>
        <translation>
            <numerusform>%Ln 个节点被拒绝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln override(s)</source>
        <translation>
            <numerusform>%Ln 项单独设置</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln 次运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s)</source>
        <translation>
            <numerusform>%Ln 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>An ONNX model</source>
        <translation>ONNX 模型</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Choose samples</source>
        <translation>选择样本</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Find the ranges</source>
        <translation>确定范围</translation>
    </message>
    <message>
        <source>Hardly smaller</source>
        <translation>几乎未变小</translation>
    </message>
    <message>
        <source>Imported ranges</source>
        <translation>已导入范围</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>性能分析</translation>
    </message>
    <message>
        <source>SQNR %1</source>
        <translation>SQNR %1</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>工作流程</translation>
    </message>
</context>
</TS>
