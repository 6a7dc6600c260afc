<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Skillwright</name>
    <message>
        <source>A workbench for the skills of language models.</source>
        <translation>编写大语言模型技能的工作台。</translation>
    </message>
    <message>
        <source>Folders to add to the library, or skill files to open.</source>
        <translation>要加入技能库的文件夹，或要打开的技能文件。</translation>
    </message>
    <message>
        <source>Skillwright cannot start.</source>
        <translation>Skillwright 无法启动。</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 已存在，请换一个名称。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be renamed. Check the permissions of its folder.</source>
        <translation>无法重命名 %1，请检查其所在文件夹的权限。</translation>
    </message>
    <message>
        <source>%1 cannot be moved to the trash, so it was kept: %2</source>
        <translation>无法将 %1 移到回收站，已保留：%2</translation>
    </message>
    <message>
        <source>This needs git, which is not installed.</source>
        <translation>此操作需要 git，但尚未安装。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>untracked</source>
        <translation>未跟踪</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>staged</source>
        <translation>已暂存</translation>
    </message>
    <message>
        <source>In git: %1</source>
        <translation>git 状态：%1</translation>
    </message>
    <message>
        <source>In git, on %1: %2</source>
        <translation>git 状态（%1）：%2</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1 levels</source>
        <translation>嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>The pattern %1 is invalid, or too costly to run on this text.</source>
        <translation>模式 %1 无效，或在这段文本上运行的开销过大。</translation>
    </message>
    <message>
        <source>The schema refers to itself without end, or is too costly to check.</source>
        <translation>Schema 无限引用自身，或检查的开销过大。</translation>
    </message>
    <message>
        <source>is not allowed</source>
        <translation>不被允许</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>must be of type %1, not %2</source>
        <translation>的类型必须是 %1，而不是 %2</translation>
    </message>
    <message>
        <source>must be one of %1, not %2</source>
        <translation>必须是 %1 之一，而不是 %2</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>必须是 %1，而不是 %2</translation>
    </message>
    <message>
        <source>must match %1</source>
        <translation>必须匹配 %1</translation>
    </message>
    <message>
        <source>must be a multiple of %1</source>
        <translation>必须是 %1 的倍数</translation>
    </message>
    <message>
        <source>breaks %1: %2, with %3</source>
        <translation>违反 %1: %2，实际为 %3</translation>
    </message>
    <message>
        <source>The schema has no %1.</source>
        <translation>Schema 中没有 %1。</translation>
    </message>
    <message>
        <source>fits none of the choices in anyOf</source>
        <translation>不符合 anyOf 中的任何一项</translation>
    </message>
    <message>
        <source>must fit exactly one of the choices in oneOf</source>
        <translation>必须恰好符合 oneOf 中的一项</translation>
    </message>
    <message>
        <source>fits what it must not</source>
        <translation>符合了不应符合的条件</translation>
    </message>
    <message>
        <source>lacks “%1”</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>has an item twice</source>
        <translation>含有重复项</translation>
    </message>
    <message>
        <source>Shown as plain text: the Markdown is nested deeper than the limit of %1 levels.</source>
        <translation>以纯文本显示：Markdown 嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>Shown as plain text: the tables pass the limit of %1 columns or %L2 cells.</source>
        <translation>以纯文本显示：表格超过 %1 列或 %L2 个单元格的上限。</translation>
    </message>
    <message>
        <source>This is not a regular file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1.</source>
        <translation>文件超过 %1 的上限。</translation>
    </message>
    <message>
        <source>The text is not valid Unicode. It may be in an older encoding such as GBK or Windows-1252; save it as UTF-8.</source>
        <translation>文本不是有效的 Unicode，可能使用了 GBK 或 Windows-1252 等旧编码；请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The text holds a NUL character. It may be binary, or UTF-16 with no byte-order mark; save it as UTF-8.</source>
        <translation>文本含有 NUL 字符，可能是二进制文件，或没有字节顺序标记的 UTF-16；请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1, so it could not be opened again.</source>
        <translation>文本超过 %1 的上限，保存后将无法再次打开。</translation>
    </message>
    <message>
        <source>The text holds a NUL character, which a text file cannot.</source>
        <translation>文本含有 NUL 字符，文本文件中不能有这种字符。</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 是只读的。</translation>
    </message>
    <message>
        <source>This is no regular expression: %1.</source>
        <translation>这不是正则表达式：%1。</translation>
    </message>
    <message>
        <source>This pattern takes too long.</source>
        <translation>此模式耗时过长。</translation>
    </message>
    <message>
        <source>Invalid YAML: a no-break or full-width space stands for a plain one.</source>
        <translation>YAML 无效：普通空格被写成了不换行空格或全角空格。</translation>
    </message>
    <message>
        <source>Invalid YAML: a key needs a plain colon and a space, not “：”.</source>
        <translation>YAML 无效：键后面要用半角冒号加空格，而不是“：”。</translation>
    </message>
    <message>
        <source>Invalid YAML: a key needs a space after its colon.</source>
        <translation>YAML 无效：键的冒号后面需要一个空格。</translation>
    </message>
    <message>
        <source>Invalid YAML: indent with spaces, not tabs.</source>
        <translation>YAML 无效：请用空格缩进，不要用制表符。</translation>
    </message>
    <message>
        <source>A YAML alias refers to itself.</source>
        <translation>YAML 别名引用了自身。</translation>
    </message>
    <message>
        <source>The YAML aliases expand past the limit of %L1 values or %L2 characters.</source>
        <translation>YAML 别名展开后超过 %L1 个值或 %L2 个字符的上限。</translation>
    </message>
    <message>
        <source>The YAML is nested deeper than the limit of %1 levels.</source>
        <translation>YAML 嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>Invalid YAML: this line has no “key: value”. If it continues the line above, indent it.</source>
        <translation>YAML 无效：这一行不是“键: 值”。如果它接续上一行，请缩进。</translation>
    </message>
    <message>
        <source>Invalid YAML: a quotation mark is never closed.</source>
        <translation>YAML 无效：引号没有闭合。</translation>
    </message>
    <message>
        <source>Invalid YAML: a bracket is never closed. If it is part of the text, put the value in quotes.</source>
        <translation>YAML 无效：括号没有闭合。如果括号是文本的一部分，请给值加上引号。</translation>
    </message>
    <message>
        <source>Invalid YAML: this line does not fit the ones above. Check its indentation, and put a value with special characters in quotes.</source>
        <translation>YAML 无效：这一行与上文不匹配。请检查缩进，并给含特殊字符的值加上引号。</translation>
    </message>
    <message>
        <source>Invalid YAML: %1.</source>
        <translation>YAML 无效：%1。</translation>
    </message>
    <message>
        <source>Invalid YAML: it holds a byte-order mark or a NUL character.</source>
        <translation>YAML 无效：含有字节顺序标记或 NUL 字符。</translation>
    </message>
    <message>
        <source>This is written in a way that cannot be changed safely from here, such as with a YAML anchor. Change it in the source.</source>
        <translation>此处的写法（例如 YAML 锚点）无法在这里安全地修改。请在源码中修改。</translation>
    </message>
    <message>
        <source>A check looks like {&quot;type&quot;: &quot;contains&quot;, &quot;value&quot;: &quot;…&quot;}.</source>
        <translation>检查项的格式为 {&quot;type&quot;: &quot;contains&quot;, &quot;value&quot;: &quot;…&quot;}。</translation>
    </message>
    <message>
        <source>A case needs a message: text, under “prompt”.</source>
        <translation>用例需要一条消息：写在“prompt”下的文本。</translation>
    </message>
    <message>
        <source>“parameters” must be an object of names and values.</source>
        <translation>“parameters”必须是由名称和值组成的对象。</translation>
    </message>
    <message>
        <source>An expectation must be a sentence. Rules such as “contains” go under “checks”.</source>
        <translation>期望必须是一句话。“contains”之类的规则请写在“checks”下。</translation>
    </message>
    <message>
        <source>Write “%1” as “name: value”.</source>
        <translation>请把“%1”写成“名称: 值”。</translation>
    </message>
    <message>
        <source>Column %1 “%2” is unknown. Give the columns a first row with these titles, or the names of parameters: %3.</source>
        <translation>无法识别第 %1 列“%2”。请在首行使用以下标题或参数名：%3。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Expected output</source>
        <translation>期望输出</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>期望</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>参数值</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A case needs a message.</source>
        <translation>用例需要一条消息。</translation>
    </message>
    <message>
        <source>Copy some rows in a spreadsheet first, with a message in each.</source>
        <translation>请先在电子表格中复制几行，每行都要有一条消息。</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>The cases must be a list, under “%1”.</source>
        <translation>用例必须是“%1”下的列表。</translation>
    </message>
    <message>
        <source>There are more cases than the limit of %L1.</source>
        <translation>用例数量超过 %L1 个的上限。</translation>
    </message>
    <message>
        <source>Another program has changed %1, so nothing was written.</source>
        <translation>%1 已被其他程序修改，因此没有写入任何内容。</translation>
    </message>
    <message>
        <source>The cases would pass the limit of %1 MiB.</source>
        <translation>用例将超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>There is no check “%1”. These are known: %2.</source>
        <translation>没有“%1”这种检查项。可用的有：%2。</translation>
    </message>
    <message>
        <source>The check “%1” needs one text as its value.</source>
        <translation>检查项“%1”的值必须是一段文本。</translation>
    </message>
    <message>
        <source>The pattern %1 is invalid: %2.</source>
        <translation>模式 %1 无效：%2。</translation>
    </message>
    <message>
        <source>Contains “%1”</source>
        <translation>包含“%1”</translation>
    </message>
    <message>
        <source>Does not contain “%1”</source>
        <translation>不包含“%1”</translation>
    </message>
    <message>
        <source>Equals “%1”</source>
        <translation>等于“%1”</translation>
    </message>
    <message>
        <source>Matches %1</source>
        <translation>匹配 %1</translation>
    </message>
    <message>
        <source>Fits the schema %1</source>
        <translation>符合 Schema %1</translation>
    </message>
    <message>
        <source>Has at most %1 tokens</source>
        <translation>不超过 %1 个 token</translation>
    </message>
    <message>
        <source>Used the skill %1</source>
        <translation>使用了技能 %1</translation>
    </message>
    <message>
        <source>A trigger case needs a request: text, under “query”.</source>
        <translation>触发用例需要一条请求：写在“query”下的文本。</translation>
    </message>
    <message>
        <source>A trigger case needs “should_trigger”: true or false.</source>
        <translation>触发用例需要“should_trigger”：true 或 false。</translation>
    </message>
    <message>
        <source>Row %L1 needs a request, and then yes, no or nothing.</source>
        <translation>第 %L1 行需要一条请求，后面是 yes、no 或留空。</translation>
    </message>
    <message>
        <source>Copy some requests first, one on each line.</source>
        <translation>请先复制一些请求，每行一条。</translation>
    </message>
    <message>
        <source>That channel has been deleted.</source>
        <translation>该频道已被删除。</translation>
    </message>
    <message>
        <source>Give the channel a name.</source>
        <translation>请为频道起一个名称。</translation>
    </message>
    <message>
        <source>Another channel is already named “%1”.</source>
        <translation>已有名为“%1”的频道。</translation>
    </message>
    <message>
        <source>That conversation has been deleted.</source>
        <translation>该对话已被删除。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>附件：%1</translation>
    </message>
    <message>
        <source>Skills: %1</source>
        <translation>技能：%1</translation>
    </message>
    <message>
        <source>The channel does not have “%1”.</source>
        <translation>频道中没有“%1”。</translation>
    </message>
    <message>
        <source>Both are the same version. Release the one that works, and choose it in the channel&apos;s Setup.</source>
        <translation>两者是同一版本。请先发布可用的版本，并在频道的方案中选用它。</translation>
    </message>
    <message>
        <source>%1 of its %2 answers failed, which is more than %3%.</source>
        <translation>它的 %2 个回答中有 %1 个失败，超过了 %3%。</translation>
    </message>
    <message>
        <source>The model wrote no cases that can be read. Try again, or take a larger model.</source>
        <translation>模型没有写出可读取的用例。请重试，或换用更大的模型。</translation>
    </message>
    <message>
        <source>Give %1 to %2 values.</source>
        <translation>请给出 %1 到 %2 个值。</translation>
    </message>
    <message>
        <source>voted best</source>
        <translation>被评为最佳</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>第 %1 次</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>消息 %1</translation>
    </message>
    <message>
        <source>Differences from “%1” are marked.</source>
        <translation>已标出与“%1”的差异。</translation>
    </message>
    <message>
        <source>That comparison has been deleted.</source>
        <translation>该对比已被删除。</translation>
    </message>
    <message>
        <source>%1, overruled: %2</source>
        <translation>%1，已改判：%2</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Evaluation of %1, %2</source>
        <translation>%1 的评测，%2</translation>
    </message>
    <message>
        <source>“%1” has no test cases. They go in %2.</source>
        <translation>“%1”没有测试用例。用例应放在 %2 中。</translation>
    </message>
    <message>
        <source>The files of all cases pass the limit of %1 MiB.</source>
        <translation>所有用例的文件合计超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>“%1” has no parameter “%2”.</source>
        <translation>“%1”没有参数“%2”。</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>%L1 errors</source>
        <translation>%L1 个错误</translation>
    </message>
    <message>
        <source>%L1 to go</source>
        <translation>还剩 %L1 个</translation>
    </message>
    <message>
        <source>%1 (candidate)</source>
        <translation>%1（候选）</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1（基线）</translation>
    </message>
    <message>
        <source>That evaluation has been deleted.</source>
        <translation>该评测已被删除。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>无结论</translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation>无基线</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>尚不明确</translation>
    </message>
    <message>
        <source>Better by %1 points</source>
        <translation>提高 %1 个百分点</translation>
    </message>
    <message>
        <source>Worse by %1 points</source>
        <translation>下降 %1 个百分点</translation>
    </message>
    <message>
        <source>No case has been graded in both arms.</source>
        <translation>还没有用例在两组中都得到评分。</translation>
    </message>
    <message>
        <source>A pass rate alone does not show that the skill helps.</source>
        <translation>仅凭通过率不能说明技能有帮助。</translation>
    </message>
    <message>
        <source>1 case</source>
        <translation>1 个用例</translation>
    </message>
    <message>
        <source>%L1 cases</source>
        <translation>%L1 个用例</translation>
    </message>
    <message>
        <source>One case got worse.</source>
        <translation>有 1 个用例变差。</translation>
    </message>
    <message>
        <source>%L1 cases got worse.</source>
        <translation>有 %L1 个用例变差。</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>the candidate is better</source>
        <translation>候选更好</translation>
    </message>
    <message>
        <source>the baseline is better</source>
        <translation>基线更好</translation>
    </message>
    <message>
        <source>neither is better in both orders</source>
        <translation>没有哪一方在两种顺序下都更好</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Side by side: %1</source>
        <translation>成对比较：%1</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 个 token</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Tokens unknown</source>
        <translation>token 数未知</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 个问题在%2</translation>
    </message>
    <message>
        <source>Failed answers with the skill: %1.</source>
        <translation>使用技能时失败的回答：%1。</translation>
    </message>
    <message>
        <source>Errors: %L1. They count as neither pass nor fail.</source>
        <translation>错误：%L1 个。既不算通过，也不算失败。</translation>
    </message>
    <message>
        <source>The candidate ran on %1 and the baseline on %2.</source>
        <translation>候选在 %1 上运行，基线在 %2 上运行。</translation>
    </message>
    <message>
        <source>Both arms have the same texts and settings, so any difference is chance.</source>
        <translation>两组的文本和设置完全相同，任何差异都是偶然。</translation>
    </message>
    <message>
        <source>The judge is %1, the model under test.</source>
        <translation>评审模型是 %1，即被测模型。</translation>
    </message>
    <message>
        <source>The judge is %1.</source>
        <translation>评审模型是 %1。</translation>
    </message>
    <message>
        <source>Side by side, in both orders, it preferred the candidate in %L1 pairs, the baseline in %L2 and neither in %L3.</source>
        <translation>按两种顺序成对比较，评审在 %L1 对中更认可候选，在 %L2 对中更认可基线，在 %L3 对中不分高下。</translation>
    </message>
    <message>
        <source>Grades that you overruled: %L1.</source>
        <translation>你改判的评分：%L1 个。</translation>
    </message>
    <message>
        <source>The grade matched the real outcome for %L1 of %L2 marked answers.</source>
        <translation>在 %L2 个已标记的回答中，有 %L1 个的评分与实际结果一致。</translation>
    </message>
    <message>
        <source>With the candidate as A: %1
With the baseline as A: %2</source>
        <translation>候选作为 A 时：%1
基线作为 A 时：%2</translation>
    </message>
    <message>
        <source>The pattern is too costly to run on this answer.</source>
        <translation>该模式在这个回答上运行的开销过大。</translation>
    </message>
    <message>
        <source>The server did not count the tokens.</source>
        <translation>服务器没有统计 token 数。</translation>
    </message>
    <message>
        <source>It has %L1.</source>
        <translation>实际有 %L1 个。</translation>
    </message>
    <message>
        <source>Is complete</source>
        <translation>回答完整</translation>
    </message>
    <message>
        <source>Fits the skill&apos;s output schema</source>
        <translation>符合技能的输出 Schema</translation>
    </message>
    <message>
        <source>The model took no skill.</source>
        <translation>模型没有选用任何技能。</translation>
    </message>
    <message>
        <source>The model took %1.</source>
        <translation>模型选用了 %1。</translation>
    </message>
    <message>
        <source>This one was not on the shortlist.</source>
        <translation>此技能不在入围名单中。</translation>
    </message>
    <message>
        <source>Is chosen from the library</source>
        <translation>能从技能库中被选中</translation>
    </message>
    <message>
        <source>The test cases changed meanwhile.</source>
        <translation>测试用例在此期间发生了变化。</translation>
    </message>
    <message>
        <source>The judge&apos;s request failed. %1</source>
        <translation>评审请求失败。%1</translation>
    </message>
    <message>
        <source>The judgement cannot be read: %1</source>
        <translation>无法读取评审结果：%1</translation>
    </message>
    <message>
        <source>%1, deprecated</source>
        <translation>%1，已弃用</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>发布版 %1</translation>
    </message>
    <message>
        <source>Release %1: %2</source>
        <translation>发布版 %1：%2</translation>
    </message>
    <message>
        <source>no skill</source>
        <translation>无技能</translation>
    </message>
    <message>
        <source>False trigger</source>
        <translation>误触发</translation>
    </message>
    <message>
        <source>Miss: listed, but not chosen</source>
        <translation>漏选：已入围，但未被选中</translation>
    </message>
    <message>
        <source>Miss: not on the shortlist</source>
        <translation>漏选：未入围</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>正确 %1</translation>
    </message>
    <message>
        <source>1 miss</source>
        <translation>漏选 1 次</translation>
    </message>
    <message>
        <source>%L1 misses</source>
        <translation>漏选 %L1 次</translation>
    </message>
    <message>
        <source>1 false trigger</source>
        <translation>误触发 1 次</translation>
    </message>
    <message>
        <source>%L1 false triggers</source>
        <translation>误触发 %L1 次</translation>
    </message>
    <message>
        <source>“%1” has no trigger cases. They go in %2.</source>
        <translation>“%1”没有触发用例。用例应放在 %2 中。</translation>
    </message>
    <message>
        <source>No skill</source>
        <translation>无技能</translation>
    </message>
    <message>
        <source>It has no input. Connect the message or another step to it.</source>
        <translation>它没有输入。请把消息或其他步骤连接到它。</translation>
    </message>
    <message>
        <source>This flow has no steps.</source>
        <translation>此流程没有步骤。</translation>
    </message>
    <message>
        <source>These steps wait for each other: %1.</source>
        <translation>这些步骤在互相等待：%1。</translation>
    </message>
    <message>
        <source>There is no step “%1”. For the text %2, double the braces.</source>
        <translation>没有步骤“%1”。若要表示文本 %2，请使用双层花括号。</translation>
    </message>
    <message>
        <source>The output of “%1” has no field “%2”.</source>
        <translation>“%1”的输出中没有字段“%2”。</translation>
    </message>
    <message>
        <source>%1 is not a reference. Write {step}, {step.field} or {step.list.0}.</source>
        <translation>%1 不是有效的引用。请写成 {step}、{step.field} 或 {step.list.0}。</translation>
    </message>
    <message>
        <source>There is no step “%1” to review.</source>
        <translation>没有可供审核的步骤“%1”。</translation>
    </message>
    <message>
        <source>“%1” is a script or a review, so nothing can be sent back to it.</source>
        <translation>“%1”是脚本或审核步骤，无法向它退回内容。</translation>
    </message>
    <message>
        <source>“%1” has a review already.</source>
        <translation>“%1”已经有审核步骤。</translation>
    </message>
    <message>
        <source>Its input lacks {%1}, which it is to review.</source>
        <translation>它的输入缺少要审核的 {%1}。</translation>
    </message>
    <message>
        <source>A review answers with a “verdict”, and this one&apos;s output has no such field.</source>
        <translation>审核需要用“verdict”作答，但此步骤的输出没有这个字段。</translation>
    </message>
    <message>
        <source>Parameter “%1” of “%2”: %3</source>
        <translation>“%2”的参数“%1”：%3</translation>
    </message>
    <message>
        <source>It takes the type %1, and %2 does not have that: it is %3.</source>
        <translation>它需要 %1 类型，而 %2 的类型是 %3。</translation>
    </message>
    <message>
        <source>%1 can be a value that it does not take. %2</source>
        <translation>%1 可能是它不接受的值。%2</translation>
    </message>
    <message>
        <source>Step “%1”: %2</source>
        <translation>步骤“%1”：%2</translation>
    </message>
    <message>
        <source>A flow has a limit of %1 steps.</source>
        <translation>一个流程最多有 %1 个步骤。</translation>
    </message>
    <message>
        <source>Another step is called “%1”.</source>
        <translation>已有名为“%1”的步骤。</translation>
    </message>
    <message>
        <source>“%1” cannot feed “%2”: they would wait for each other. To send work back, add a review.</source>
        <translation>“%1”不能作为“%2”的输入：它们会互相等待。若要退回修改，请添加审核步骤。</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. Known here: %2.</source>
        <translation>无法识别键“%1”。此处可用的有：%2。</translation>
    </message>
    <message>
        <source>Give either “skill” with its “values”, or a list of “skills”.</source>
        <translation>请提供“skill”及其“values”，或者提供“skills”列表，二者择一。</translation>
    </message>
    <message>
        <source>A step needs keys below it, such as “skill”; a script needs that one.</source>
        <translation>步骤下面需要有键，例如“skill”；脚本步骤必须有这个键。</translation>
    </message>
    <message>
        <source>“output” is a JSON Schema.</source>
        <translation>“output”应为 JSON Schema。</translation>
    </message>
    <message>
        <source>“input” is text. Put it in quotation marks.</source>
        <translation>“input”应为文本，请加上引号。</translation>
    </message>
    <message>
        <source>This is not a flow: it lacks “%1: 1”.</source>
        <translation>这不是流程：缺少“%1: 1”。</translation>
    </message>
    <message>
        <source>This flow was written by a newer Skillwright. Update to use it.</source>
        <translation>此流程由更新版本的 Skillwright 写成，请升级后使用。</translation>
    </message>
    <message>
        <source>Under “steps”, write each step&apos;s name with a colon, and its keys below it.</source>
        <translation>请在“steps”下写出每个步骤的名称和冒号，再在其下写它的键。</translation>
    </message>
    <message>
        <source>“answer” is text. Put it in quotation marks.</source>
        <translation>“answer”应为文本，请加上引号。</translation>
    </message>
    <message>
        <source>There is no flow “%1”. The library has: %2.</source>
        <translation>没有流程“%1”。技能库中有：%2。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No model is set up.</source>
        <translation>尚未设置模型。</translation>
    </message>
    <message>
        <source>There is no provider “%1”.</source>
        <translation>没有服务商“%1”。</translation>
    </message>
    <message>
        <source>A flow answers each message by itself.</source>
        <translation>流程会单独回答每条消息。</translation>
    </message>
    <message>
        <source>A step&apos;s name is one word of letters, digits and hyphens, and not “message”.</source>
        <translation>步骤名称是由文字、数字和连字符组成的一个词，且不能是“message”。</translation>
    </message>
    <message>
        <source>The text passes the limit of %1 MiB.</source>
        <translation>文本超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The review gave no verdict: neither “accept” nor “revise”.</source>
        <translation>审核没有给出结论：既不是“accept”，也不是“revise”。</translation>
    </message>
    <message>
        <source>%1 needs JSON, and “%2” gave none: %3</source>
        <translation>%1 需要 JSON，但“%2”没有给出：%3</translation>
    </message>
    <message>
        <source>My skills</source>
        <translation>我的技能</translation>
    </message>
    <message>
        <source>Shadowed by the skill of the same name at %1.</source>
        <translation>被位于 %1 的同名技能遮蔽。</translation>
    </message>
    <message>
        <source>%1 Run: %2</source>
        <translation>%1 请运行：%2</translation>
    </message>
    <message>
        <source>“%1” is a title. That skill&apos;s name is “%2”.</source>
        <translation>“%1”是标题。该技能的名称是“%2”。</translation>
    </message>
    <message>
        <source>The library has no skill named “%1”.</source>
        <translation>技能库中没有名为“%1”的技能。</translation>
    </message>
    <message>
        <source>no version</source>
        <translation>无版本</translation>
    </message>
    <message>
        <source>No version of “%1” matches %2. The library has: %3.</source>
        <translation>“%1”没有符合 %2 的版本。技能库中有：%3。</translation>
    </message>
    <message>
        <source>It uses a skill that cannot be loaded. %1</source>
        <translation>它使用了一个无法加载的技能。%1</translation>
    </message>
    <message>
        <source>It uses “%1”, which is broken.</source>
        <translation>它使用的“%1”已损坏。</translation>
    </message>
    <message>
        <source>There is no skill at %1.</source>
        <translation>%1 处没有技能。</translation>
    </message>
    <message>
        <source>%1 is not a skill: it is no SKILL.md, and has no name with a description or instructions.</source>
        <translation>%1 不是技能：它不是 SKILL.md，也没有名称及描述或指令。</translation>
    </message>
    <message>
        <source>These skills use each other in a circle: %1.</source>
        <translation>这些技能循环引用：%1。</translation>
    </message>
    <message>
        <source>Give the file a name, such as references/notes.md.</source>
        <translation>请为文件命名，例如 references/notes.md。</translation>
    </message>
    <message>
        <source>%1 does not lead into the skill&apos;s folder.</source>
        <translation>%1 不在技能的文件夹内。</translation>
    </message>
    <message>
        <source>Choose a file within the limit of %1 MiB.</source>
        <translation>请选择不超过 %1 MiB 的文件。</translation>
    </message>
    <message>
        <source>%1 cannot be copied: %2</source>
        <translation>无法复制 %1：%2</translation>
    </message>
    <message>
        <source>The program “%1” is not on the PATH.</source>
        <translation>PATH 中没有程序“%1”。</translation>
    </message>
    <message>
        <source>The environment variable “%1” is not set.</source>
        <translation>环境变量“%1”未设置。</translation>
    </message>
    <message>
        <source>None of these programs is on the PATH: %1.</source>
        <translation>PATH 中没有以下任何一个程序：%1。</translation>
    </message>
    <message>
        <source>python3 did not answer, so “%1” cannot be checked.</source>
        <translation>python3 没有响应，无法检查“%1”。</translation>
    </message>
    <message>
        <source>It needs Python %1, and python3 is %2.</source>
        <translation>它需要 Python %1，而 python3 的版本是 %2。</translation>
    </message>
    <message>
        <source>It needs the Python package %1, and version %2 is installed.</source>
        <translation>它需要 Python 包 %1，而已安装的版本是 %2。</translation>
    </message>
    <message>
        <source>The Python package %1 is not installed.</source>
        <translation>未安装 Python 包 %1。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 skills.</source>
        <translation>已达到 %L1 个技能的上限，读取中止。</translation>
    </message>
    <message>
        <source>Folders past the limit of %1 levels are not read, such as %2.</source>
        <translation>不会读取深度超过 %1 层的文件夹，例如 %2。</translation>
    </message>
    <message>
        <source>You have no permission to read %1.</source>
        <translation>你没有读取 %1 的权限。</translation>
    </message>
    <message>
        <source>“%1” does not exist, or may not be sent. Put a case&apos;s files in the skill&apos;s evals/files.</source>
        <translation>“%1”不存在，或不允许发送。请把用例的文件放在技能的 evals/files 中。</translation>
    </message>
    <message>
        <source>The files of “%1” pass the limit of %L2, or of %3 MiB.</source>
        <translation>“%1”的文件超过 %L2 个或 %3 MiB 的上限。</translation>
    </message>
    <message>
        <source>“%1” has no Python, shell or Node script “%2”. It has: %3.</source>
        <translation>“%1”没有名为“%2”的 Python、shell 或 Node 脚本。它有：%3。</translation>
    </message>
    <message>
        <source>The release in %1 is damaged, or from a newer Skillwright.</source>
        <translation>%1 中的发布版已损坏，或来自更新版本的 Skillwright。</translation>
    </message>
    <message>
        <source>%1 is past the limit for a copy: %2 MiB in %3 files.</source>
        <translation>%1 超过复制的上限：%2 MiB、%3 个文件。</translation>
    </message>
    <message>
        <source>%1 cannot be copied.</source>
        <translation>无法复制 %1。</translation>
    </message>
    <message>
        <source>This skill is named after a folder that is not its alone. Give it a “name” in the source instead.</source>
        <translation>此技能以一个并非它独有的文件夹命名。请改为在源码中给它设置“name”。</translation>
    </message>
    <message>
        <source>%1 will not load it. %2</source>
        <translation>%1 不会加载它。%2</translation>
    </message>
    <message>
        <source>%1 may miss the name and the description. %2</source>
        <translation>%1 可能读不到名称和描述。%2</translation>
    </message>
    <message>
        <source>%1 looks for SKILL.md, in capitals.</source>
        <translation>%1 只查找大写的 SKILL.md。</translation>
    </message>
    <message>
        <source>OpenClaw replaces %1 with the skill&apos;s folder.</source>
        <translation>OpenClaw 会把 %1 替换为技能的文件夹。</translation>
    </message>
    <message>
        <source>Claude Code replaces %1.</source>
        <translation>Claude Code 会替换 %1。</translation>
    </message>
    <message>
        <source>Claude Code runs %1 when it loads the skill, even inside a code block.</source>
        <translation>Claude Code 加载技能时会运行 %1，即使它在代码块中。</translation>
    </message>
    <message>
        <source>Claude Code runs these hooks while the skill is in use.</source>
        <translation>使用此技能期间，Claude Code 会运行这些钩子。</translation>
    </message>
    <message>
        <source>claude.ai refuses &lt; and &gt; in a description.</source>
        <translation>claude.ai 不接受描述中的 &lt; 和 &gt;。</translation>
    </message>
    <message>
        <source>claude.ai takes only a to z, digits and hyphens in a name.</source>
        <translation>claude.ai 的名称只接受 a 到 z、数字和连字符。</translation>
    </message>
    <message>
        <source>%1 offers the skill only where it finds %2.</source>
        <translation>%1 只在找到 %2 时才提供此技能。</translation>
    </message>
    <message>
        <source>nanobot sends this skill with every message.</source>
        <translation>nanobot 会随每条消息发送此技能。</translation>
    </message>
    <message>
        <source>%1 fills in no parameters, so the model reads {%2} as it stands.</source>
        <translation>%1 不会填入参数，模型会原样读到 {%2}。</translation>
    </message>
    <message>
        <source>%1 is not known to read “%2”.</source>
        <translation>据目前所知，%1 不读取“%2”。</translation>
    </message>
    <message>
        <source>Spec</source>
        <translation>规范</translation>
    </message>
    <message>
        <source>Shared by agents</source>
        <translation>各智能体共用</translation>
    </message>
    <message>
        <source>The default of “%1” breaks its own rule. %2</source>
        <translation>“%1”的默认值违反了它自己的规则。%2</translation>
    </message>
    <message>
        <source>Remove the default</source>
        <translation>移除默认值</translation>
    </message>
    <message>
        <source>The instructions have no {%1}, so its value is only listed after them.</source>
        <translation>指令中没有 {%1}，它的值只会列在指令之后。</translation>
    </message>
    <message>
        <source>Remove the parameter</source>
        <translation>移除参数</translation>
    </message>
    <message>
        <source>“%1” is no field of Skillwright&apos;s, so it has no effect here.</source>
        <translation>“%1”不是 Skillwright 的字段，在这里不起作用。</translation>
    </message>
    <message>
        <source>“%1” must be a number, so it is ignored.</source>
        <translation>“%1”必须是数字，已忽略。</translation>
    </message>
    <message>
        <source>“%1” is no regular expression: %2.</source>
        <translation>“%1”不是正则表达式：%2。</translation>
    </message>
    <message>
        <source>Other tools read this version as the number %1.</source>
        <translation>其他工具会把这个版本读成数字 %1。</translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation>加上引号</translation>
    </message>
    <message>
        <source>The description does not say when to use the skill, and a model chooses by it alone. Add a sentence such as “Use when…”.</source>
        <translation>描述没有说明何时使用此技能，而模型只凭描述来选择。请加一句“当……时使用”。</translation>
    </message>
    <message>
        <source>The instructions have %L1 lines; the specification advises under %2. Details can go into files that are read when needed.</source>
        <translation>指令有 %L1 行，规范建议少于 %2 行。细节可以放进按需读取的文件。</translation>
    </message>
    <message>
        <source>Answers are not checked against a schema here. Move “output” under metadata.skillwright.</source>
        <translation>写在这里的 Schema 不会用于检查回答。请把“output”移到 metadata.skillwright 下。</translation>
    </message>
    <message>
        <source>The description is given more than once. Mend that first.</source>
        <translation>描述出现了不止一次，请先修正。</translation>
    </message>
    <message>
        <source>Join it to the description</source>
        <translation>并入描述</translation>
    </message>
    <message>
        <source>Move it to the top</source>
        <translation>移到开头</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>补上结尾</translation>
    </message>
    <message>
        <source>Keep the last</source>
        <translation>保留最后一个</translation>
    </message>
    <message>
        <source>Convert to standard</source>
        <translation>转换为标准格式</translation>
    </message>
    <message>
        <source>Add the name</source>
        <translation>添加名称</translation>
    </message>
    <message>
        <source>Use the folder&apos;s name</source>
        <translation>使用文件夹名</translation>
    </message>
    <message>
        <source>Mend the punctuation</source>
        <translation>修正标点</translation>
    </message>
    <message>
        <source>Use lower case</source>
        <translation>改为小写</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>没有文件“%1”。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>The name breaks the specification. %1</source>
        <translation>名称不符合规范。%1</translation>
    </message>
    <message>
        <source>Call it “%1”</source>
        <translation>改名为“%1”</translation>
    </message>
    <message>
        <source>The %1 has %2 characters; the specification allows %3.</source>
        <translation>%1 有 %2 个字符，规范只允许 %3 个。</translation>
    </message>
    <message>
        <source>“%1” must be text, not a list or a mapping.</source>
        <translation>“%1”必须是文本，不能是列表或映射。</translation>
    </message>
    <message>
        <source>The specification wants these under “metadata”: %1.</source>
        <translation>规范要求把这些键放在“metadata”下：%1。</translation>
    </message>
    <message>
        <source>Move them</source>
        <translation>移过去</translation>
    </message>
    <message>
        <source>The specification does not have these keys: %1.</source>
        <translation>规范中没有这些键：%1。</translation>
    </message>
    <message>
        <source>Write it on lines</source>
        <translation>改为分行书写</translation>
    </message>
    <message>
        <source>The specification&apos;s validator rejects lists and mappings in brackets.</source>
        <translation>规范的校验器不接受用括号书写的列表和映射。</translation>
    </message>
    <message>
        <source>The specification&apos;s validator rejects YAML&apos;s anchors (&amp;) and tags (!).</source>
        <translation>规范的校验器不接受 YAML 的锚点（&amp;）和标签（!）。</translation>
    </message>
    <message>
        <source>The specification&apos;s validator wants this indented like the mapping above.</source>
        <translation>规范的校验器要求此处的缩进与上面的映射一致。</translation>
    </message>
    <message>
        <source>The specification&apos;s validator rejects a tab or a control character here.</source>
        <translation>规范的校验器不接受此处的制表符或控制字符。</translation>
    </message>
    <message>
        <source>The specification&apos;s validator ends the front matter at these three hyphens.</source>
        <translation>规范的校验器会在这三个连字符处结束前置元数据。</translation>
    </message>
    <message>
        <source>A skill must be a SKILL.md in a folder of its own. Convert this one to standard.</source>
        <translation>技能必须是独立文件夹中的 SKILL.md。请将它转换为标准格式。</translation>
    </message>
    <message>
        <source>The file must be called SKILL.md.</source>
        <translation>文件名必须是 SKILL.md。</translation>
    </message>
    <message>
        <source>The specification&apos;s validator reads only UTF-8 without a byte-order mark.</source>
        <translation>规范的校验器只读取不带字节顺序标记的 UTF-8。</translation>
    </message>
    <message>
        <source>Save as plain UTF-8</source>
        <translation>保存为普通 UTF-8</translation>
    </message>
    <message>
        <source>There is no front matter with a name and a description.</source>
        <translation>缺少包含名称和描述的前置元数据。</translation>
    </message>
    <message>
        <source>Hidden text, which a model reads and you cannot see: “%1”</source>
        <translation>有隐藏文本，模型能读到而你看不到：“%1”</translation>
    </message>
    <message>
        <source>There is an invisible character here, U+%1.</source>
        <translation>此处有一个不可见字符：U+%1。</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>This looks like a real key. It would go to every model, and to everyone who gets the skill. Revoke it, and name an environment variable instead.</source>
        <translation>这看起来是真实的密钥。它会发给每个模型，以及每个拿到此技能的人。请吊销它，并改用环境变量。</translation>
    </message>
    <message>
        <source>Take it out</source>
        <translation>删除它</translation>
    </message>
    <message>
        <source>invalid JSON (%1)</source>
        <translation>JSON 无效（%1）</translation>
    </message>
    <message>
        <source>%1 did not send a vector for each text, but this: %2</source>
        <translation>%1 没有为每段文本返回向量，而是返回了：%2</translation>
    </message>
    <message>
        <source>%1 redirects to %2. Requests and keys follow no redirect; if you trust that address, use it for the provider.</source>
        <translation>%1 重定向到了 %2。请求和密钥不会跟随重定向；如果你信任该地址，请把它设为服务商的地址。</translation>
    </message>
    <message>
        <source>%1 needs an API key.</source>
        <translation>%1 需要 API 密钥。</translation>
    </message>
    <message>
        <source>%1 refused the API key. Check the provider&apos;s key.</source>
        <translation>%1 拒绝了 API 密钥，请检查服务商的密钥。</translation>
    </message>
    <message>
        <source>%1 asks for payment. Check the account&apos;s credit.</source>
        <translation>%1 要求付费，请检查账户余额。</translation>
    </message>
    <message>
        <source>%1 does not allow this request.</source>
        <translation>%1 不允许此请求。</translation>
    </message>
    <message>
        <source>%1 has no such address or model. Check both.</source>
        <translation>%1 没有这个地址或模型，请检查两者。</translation>
    </message>
    <message>
        <source>%1 reports a rate limit or an exhausted quota.</source>
        <translation>%1 提示请求过于频繁或额度已用完。</translation>
    </message>
    <message>
        <source>%1 failed or is overloaded. Try again later.</source>
        <translation>%1 出现故障或负载过高，请稍后重试。</translation>
    </message>
    <message>
        <source>%1 rejected the request.</source>
        <translation>%1 拒绝了请求。</translation>
    </message>
    <message>
        <source>%1 refused the connection. Check that the server is running.</source>
        <translation>%1 拒绝连接，请确认服务器正在运行。</translation>
    </message>
    <message>
        <source>%1 was not found. Check the address and your network.</source>
        <translation>找不到 %1，请检查地址和网络。</translation>
    </message>
    <message>
        <source>The proxy for %1 cannot be used: %2.</source>
        <translation>无法使用 %1 的代理：%2。</translation>
    </message>
    <message>
        <source>%1 closed the connection without answering. The request was not repeated.</source>
        <translation>%1 未作答就关闭了连接。请求没有重发。</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>无法连接 %1：%2</translation>
    </message>
    <message>
        <source>%1 sent no list of models, but this: %2. Check the address; it usually ends in /v1.</source>
        <translation>%1 没有返回模型列表，而是返回了：%2。请检查地址，它通常以 /v1 结尾。</translation>
    </message>
    <message>
        <source>the answer ended with the reason “%1”</source>
        <translation>回答因“%1”而结束</translation>
    </message>
    <message>
        <source>The variable %1 is not set.</source>
        <translation>变量 %1 未设置。</translation>
    </message>
    <message>
        <source>Write each header as “Name: value” in ASCII, and leave those of HTTP itself alone.</source>
        <translation>请用 ASCII 把每个请求头写成“Name: value”，不要改动 HTTP 自身的请求头。</translation>
    </message>
    <message>
        <source>Headers are stored and shown. In “%1”, write {key} for the API key or ${NAME} for a variable.</source>
        <translation>请求头会被保存和显示。在“%1”中，请用 {key} 代表 API 密钥，或用 ${NAME} 代表变量。</translation>
    </message>
    <message>
        <source>The proxy&apos;s address is stored and shown. Write its password as ${NAME}, a variable.</source>
        <translation>代理地址会被保存和显示。请把密码写成变量 ${NAME}。</translation>
    </message>
    <message>
        <source>A proxy looks like http://127.0.0.1:7890 or socks5://127.0.0.1:1080, or is “none”.</source>
        <translation>代理的格式如 http://127.0.0.1:7890 或 socks5://127.0.0.1:1080，也可以是“none”。</translation>
    </message>
    <message>
        <source>The variable %1, which should hold the API key, is not set.</source>
        <translation>应存有 API 密钥的变量 %1 未设置。</translation>
    </message>
    <message>
        <source>The address must look like https://api.example.com/v1.</source>
        <translation>地址的格式应如 https://api.example.com/v1。</translation>
    </message>
    <message>
        <source>Take the password or key out of the address: addresses are stored and shown.</source>
        <translation>请从地址中去掉密码或密钥：地址会被保存和显示。</translation>
    </message>
    <message>
        <source>Replace RESOURCE in the address with the name of your Azure resource.</source>
        <translation>请把地址中的 RESOURCE 换成你的 Azure 资源名称。</translation>
    </message>
    <message>
        <source>The API key holds a line break or a character that is not ASCII. Copy it again.</source>
        <translation>API 密钥含有换行符或非 ASCII 字符，请重新复制。</translation>
    </message>
    <message>
        <source>%1 answered with a web page. Check the address; it usually ends in /v1.</source>
        <translation>%1 返回了一个网页。请检查地址，它通常以 /v1 结尾。</translation>
    </message>
    <message>
        <source>The answer passed the limit of %1 MiB.</source>
        <translation>回答超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 The answer is incomplete.</source>
        <translation>%1 回答不完整。</translation>
    </message>
    <message>
        <source>The stream from %1 was cut.</source>
        <translation>来自 %1 的数据流已中断。</translation>
    </message>
    <message>
        <source>%1 sent an error: %2</source>
        <translation>%1 返回了错误：%2</translation>
    </message>
    <message>
        <source>The answer was cut off at the token limit or at the end of the model&apos;s context.</source>
        <translation>回答因达到 token 上限或模型上下文的末尾而被截断。</translation>
    </message>
    <message>
        <source>The server paused the answer before its end.</source>
        <translation>服务器在回答结束前将其暂停。</translation>
    </message>
    <message>
        <source>The answer was empty. The prompt may be longer than the model&apos;s context.</source>
        <translation>回答为空。提示词可能超过了模型的上下文长度。</translation>
    </message>
    <message>
        <source>“%1” is not a port. Use numbers from 1 to 65535.</source>
        <translation>“%1”不是端口。请使用 1 到 65535 之间的数字。</translation>
    </message>
    <message>
        <source>A pattern of “%1” takes too long on this request, so it was skipped with those after it: %2</source>
        <translation>“%1”的一个模式在此请求上耗时过长，它和其后的模式已被跳过：%2</translation>
    </message>
    <message>
        <source>keyword “%1”</source>
        <translation>关键词“%1”</translation>
    </message>
    <message>
        <source>pattern %1</source>
        <translation>模式 %1</translation>
    </message>
    <message>
        <source>tag %1</source>
        <translation>标签 %1</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>meaning %1</source>
        <translation>语义 %1</translation>
    </message>
    <message>
        <source>in part</source>
        <translation>部分匹配</translation>
    </message>
    <message>
        <source>for “%1”</source>
        <translation>同“%1”</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 条。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 超过 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>消息为空。</translation>
    </message>
    <message>
        <source>The message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>With its attachments, the message</source>
        <translation>消息连同附件</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 不是可读取的文件。</translation>
    </message>
    <message>
        <source>%1 is neither text nor a PNG, JPEG, GIF or WebP image.</source>
        <translation>%1 既不是文本，也不是 PNG、JPEG、GIF 或 WebP 图片。</translation>
    </message>
    <message>
        <source>This skill is not in the library, so no model is offered it.</source>
        <translation>此技能不在技能库中，不会提供给任何模型。</translation>
    </message>
    <message>
        <source>It has “disable-model-invocation: true”.</source>
        <translation>它设置了“disable-model-invocation: true”。</translation>
    </message>
    <message>
        <source>It is always active.</source>
        <translation>它始终处于启用状态。</translation>
    </message>
    <message>
        <source>Another skill has that name.</source>
        <translation>另一个技能使用了这个名称。</translation>
    </message>
    <message>
        <source>No model is offered “%1”. %2</source>
        <translation>“%1”不会提供给任何模型。%2</translation>
    </message>
    <message>
        <source>it is text, or has text around its JSON</source>
        <translation>它是文本，或在 JSON 前后带有文本</translation>
    </message>
    <message>
        <source>The answer is not JSON: %1</source>
        <translation>回答不是 JSON：%1</translation>
    </message>
    <message>
        <source>Fits the output schema</source>
        <translation>符合输出 Schema</translation>
    </message>
    <message>
        <source>This does not fit the output schema.
• %1</source>
        <translation>不符合输出 Schema。
• %1</translation>
    </message>
    <message>
        <source>Insufficient: the model lacks something, and does not say what.</source>
        <translation>信息不足：模型缺少某些信息，但没有说明是什么。</translation>
    </message>
    <message>
        <source>Insufficient. The model lacks: %1</source>
        <translation>信息不足。模型缺少：%1</translation>
    </message>
    <message>
        <source>This could not be checked against the output schema. %1</source>
        <translation>无法按输出 Schema 进行检查。%1</translation>
    </message>
    <message>
        <source>The values filled into “%1” pass the limit of %2 MiB.</source>
        <translation>填入“%1”的值超过 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>‹your message›</source>
        <translation>‹你的消息›</translation>
    </message>
    <message>
        <source>the choice of skill</source>
        <translation>技能选择</translation>
    </message>
    <message>
        <source>the output&apos;s format</source>
        <translation>输出格式</translation>
    </message>
    <message>
        <source>the content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>tokens not reported · %1</source>
        <translation>未报告 token 数 · %1</translation>
    </message>
    <message>
        <source>%1 in · %2 out · %3</source>
        <translation>输入 %1 · 输出 %2 · %3</translation>
    </message>
    <message>
        <source>%1 did not succeed. %2</source>
        <translation>%1 未成功。%2</translation>
    </message>
    <message>
        <source>Ran %1</source>
        <translation>已运行 %1</translation>
    </message>
    <message>
        <source>%1 was refused. %2</source>
        <translation>%1 被拒绝。%2</translation>
    </message>
    <message>
        <source>Searched the skills for “%1”</source>
        <translation>已搜索技能：“%1”</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>已读取 %1</translation>
    </message>
    <message>
        <source>Loaded %1</source>
        <translation>已加载 %1</translation>
    </message>
    <message>
        <source>Skillwright ended before the answer did.</source>
        <translation>Skillwright 在回答完成前退出了。</translation>
    </message>
    <message>
        <source>“%1” was loaded earlier, but cannot be now, so it was left out.</source>
        <translation>“%1”之前加载过，但现在无法加载，已略去。</translation>
    </message>
    <message>
        <source>The message before this one got no answer, so it was left out. Retry sends it again.</source>
        <translation>上一条消息没有得到回答，已略去。重试会再次发送它。</translation>
    </message>
    <message>
        <source>No skill can be called as “/%1”, so that was sent as text.</source>
        <translation>没有可用“/%1”调用的技能，已作为文本发送。</translation>
    </message>
    <message>
        <source>Choose a model: “%1” has no default.</source>
        <translation>请选择模型：“%1”没有默认模型。</translation>
    </message>
    <message>
        <source>That answer has been deleted.</source>
        <translation>该回答已被删除。</translation>
    </message>
    <message>
        <source>%1 was deleted with its answer.</source>
        <translation>%1 已随其回答一起删除。</translation>
    </message>
    <message>
        <source>Each entry under “skills” needs a “skill”.</source>
        <translation>“skills”下的每一项都需要“skill”。</translation>
    </message>
    <message>
        <source>This is not a Setup: it lacks “%1: 1”.</source>
        <translation>这不是方案：缺少“%1: 1”。</translation>
    </message>
    <message>
        <source>This Setup was written by a newer Skillwright. Update to use it.</source>
        <translation>此方案由更新版本的 Skillwright 写成，请升级后使用。</translation>
    </message>
    <message>
        <source>From 0 to 2. Left empty, the skill&apos;s hint or the server decides.</source>
        <translation>0 到 2。留空则由技能的建议值或服务器决定。</translation>
    </message>
    <message>
        <source>The longest answer. Left empty, the skill&apos;s hint or the server decides.</source>
        <translation>回答的最大长度。留空则由技能的建议值或服务器决定。</translation>
    </message>
    <message>
        <source>How hard a model that can reason should think: none, low, medium or high.</source>
        <translation>推理模型的思考强度：none、low、medium 或 high。</translation>
    </message>
    <message>
        <source>About how many tokens of earlier messages are sent. Left empty, all are.</source>
        <translation>大约发送多少 token 的历史消息。留空则全部发送。</translation>
    </message>
    <message>
        <source>%1 · revision %2</source>
        <translation>%1 · 修订 %2</translation>
    </message>
    <message>
        <source>%1 · released</source>
        <translation>%1 · 已发布</translation>
    </message>
    <message>
        <source>%1 · saved</source>
        <translation>%1 · 已保存</translation>
    </message>
    <message>
        <source>%1: the message</source>
        <translation>%1：消息</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>%1 · draft</source>
        <translation>%1 · 草稿</translation>
    </message>
    <message>
        <source>loads others on demand</source>
        <translation>按需加载其他技能</translation>
    </message>
    <message>
        <source>falls back on %1</source>
        <translation>兜底：%1</translation>
    </message>
    <message>
        <source>base prompt: %1</source>
        <translation>基础提示词：%1</translation>
    </message>
    <message>
        <source>Flow %1</source>
        <translation>流程 %1</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>按需加载</translation>
    </message>
    <message>
        <source>Base prompt only</source>
        <translation>仅基础提示词</translation>
    </message>
    <message>
        <source>The skill “%1” is broken. %2, line %3: %4</source>
        <translation>技能“%1”已损坏。%2，第 %3 行：%4</translation>
    </message>
    <message>
        <source>The skills that “%1” uses are nested deeper than the limit of %2.</source>
        <translation>“%1”使用的技能嵌套超过 %2 层的上限。</translation>
    </message>
    <message>
        <source>“%1” uses another skill that cannot be loaded. %2</source>
        <translation>“%1”使用了另一个无法加载的技能。%2</translation>
    </message>
    <message>
        <source>%1 is deprecated. %2</source>
        <translation>%1 已弃用。%2</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>已沿用</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>%1, round %2</source>
        <translation>%1，第 %2 轮</translation>
    </message>
    <message>
        <source>“%1” would run a stranger&apos;s code, and your pip or proxy settings hold a password.</source>
        <translation>“%1”会运行他人的代码，而你的 pip 或代理设置中含有密码。</translation>
    </message>
    <message>
        <source>%1 · %2% ok · %3 s</source>
        <translation>%1 · 成功 %2% · %3 秒</translation>
    </message>
    <message>
        <source>1 answer</source>
        <translation>1 次回答</translation>
    </message>
    <message>
        <source>%L1 answers</source>
        <translation>%L1 次回答</translation>
    </message>
    <message>
        <source>1 script run</source>
        <translation>运行脚本 1 次</translation>
    </message>
    <message>
        <source>%L1 script runs</source>
        <translation>运行脚本 %L1 次</translation>
    </message>
    <message>
        <source>This script needs %1. Install the system&apos;s package of it.</source>
        <translation>此脚本需要 %1，请安装系统提供的软件包。</translation>
    </message>
    <message>
        <source>An argument holds a null character.</source>
        <translation>有命令行参数含有空字符。</translation>
    </message>
    <message>
        <source>The arguments pass the limit of %L1, or of %2 KiB. Give long text as input.</source>
        <translation>命令行参数超过 %L1 个或 %2 KiB 的上限。长文本请通过输入传递。</translation>
    </message>
    <message>
        <source>It passed the limit of %1 processes.</source>
        <translation>它超过了 %1 个进程的上限。</translation>
    </message>
    <message>
        <source>It passed the limit of %L1 MiB of memory.</source>
        <translation>它超过了 %L1 MiB 的内存上限。</translation>
    </message>
    <message>
        <source>It passed the limit of %L1 MiB on disk.</source>
        <translation>它超过了 %L1 MiB 的磁盘上限。</translation>
    </message>
    <message>
        <source>the network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>一个文件夹</translation>
    </message>
    <message>
        <source>the variable %1</source>
        <translation>变量 %1</translation>
    </message>
    <message>
        <source>No sandbox works here, because bubblewrap is not installed.</source>
        <translation>未安装 bubblewrap，沙箱不可用。</translation>
    </message>
    <message>
        <source>No sandbox works here; the system may forbid user namespaces. %1</source>
        <translation>沙箱不可用，系统可能禁用了用户命名空间。%1</translation>
    </message>
    <message>
        <source>The arguments end inside quotes.</source>
        <translation>命令行参数中的引号没有闭合。</translation>
    </message>
    <message>
        <source>The files pass the limit of %1 MiB.</source>
        <translation>文件超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Two files are called %1.</source>
        <translation>有两个文件都叫 %1。</translation>
    </message>
    <message>
        <source>%1 does not lead into %2.</source>
        <translation>%1 不在 %2 内。</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>“%1” is no name for a file.</source>
        <translation>“%1”不能用作文件名。</translation>
    </message>
    <message>
        <source>It is damaged at “%1”.</source>
        <translation>它在“%1”处已损坏。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>It exists, and is not an archive.</source>
        <translation>它已存在，且不是压缩包。</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 entries.</source>
        <translation>它的条目超过 %L1 个的上限。</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than the limit of %1 MiB.</source>
        <translation>解压后超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>It holds “%1” twice.</source>
        <translation>其中有两个“%1”。</translation>
    </message>
    <message>
        <source>It holds the instructions of “%1”, but not that skill&apos;s files.</source>
        <translation>它包含“%1”的指令，但不含该技能的文件。</translation>
    </message>
    <message>
        <source>No client fills in parameters, examples or used skills. Deliver a copy.</source>
        <translation>客户端不会填入参数、示例或所用的技能。请交付副本。</translation>
    </message>
    <message>
        <source>As it stands it is not a valid standard skill, so deliver a copy. %1</source>
        <translation>它目前不是有效的标准技能，请交付副本。%1</translation>
    </message>
    <message>
        <source>A link cannot follow a version. Deliver a copy.</source>
        <translation>链接无法跟随版本。请交付副本。</translation>
    </message>
    <message>
        <source>The specification has no “%1”, and without it %2 allows more than you meant. Keep the client&apos;s own keys.</source>
        <translation>规范中没有“%1”，而缺少它时 %2 允许的操作会超出你的本意。请保留客户端专有字段。</translation>
    </message>
    <message>
        <source>%1 is where the skill itself lies.</source>
        <translation>%1 正是技能本身所在的位置。</translation>
    </message>
    <message>
        <source>%1 exists, and was not delivered from here or has been edited since.</source>
        <translation>%1 已存在，它不是从这里交付的，或交付后被修改过。</translation>
    </message>
    <message>
        <source>The link %1 cannot be made.</source>
        <translation>无法创建链接 %1。</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>edited there</source>
        <translation>已在那边修改</translation>
    </message>
    <message>
        <source>removed there</source>
        <translation>已在那边删除</translation>
    </message>
    <message>
        <source>its skill is gone</source>
        <translation>原技能已不存在</translation>
    </message>
    <message>
        <source>There is no client “%1” with a folder of skills. These are known: %2.</source>
        <translation>没有带技能文件夹的客户端“%1”。可用的有：%2。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>申请的权限</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>另有 %L1 项</translation>
    </message>
    <message>
        <source>%1 no longer has this skill.</source>
        <translation>%1 中已没有此技能。</translation>
    </message>
    <message>
        <source>Of %1 and %2, one lies in the other. Install it elsewhere.</source>
        <translation>%1 和 %2 之中，一个位于另一个之内。请安装到别处。</translation>
    </message>
    <message>
        <source>%1 exists and is not a skill. Install it elsewhere.</source>
        <translation>%1 已存在且不是技能。请安装到别处。</translation>
    </message>
    <message>
        <source>%1 has changed meanwhile, so nothing was done. Try again.</source>
        <translation>%1 在此期间发生了变化，未做任何改动。请重试。</translation>
    </message>
    <message>
        <source>pinned to a commit</source>
        <translation>已固定到某次提交</translation>
    </message>
    <message>
        <source>its update conflicts with your changes to %1</source>
        <translation>更新与你对 %1 的修改冲突</translation>
    </message>
    <message>
        <source>has an update</source>
        <translation>有更新</translation>
    </message>
    <message>
        <source>has an update, which keeps your changes</source>
        <translation>有更新，会保留你的修改</translation>
    </message>
    <message>
        <source>%1 has no install or update to undo.</source>
        <translation>%1 没有可撤销的安装或更新。</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Strict clients will reject it unless it is made valid. %1</source>
        <translation>若不改为合规格式，严格的客户端会拒绝它。%1</translation>
    </message>
    <message>
        <source>%1 cannot be copied: %2.</source>
        <translation>无法复制 %1：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be put in place: %2.</source>
        <translation>无法将 %1 放到位：%2。</translation>
    </message>
    <message>
        <source>%1 is in the way, and is not a folder.</source>
        <translation>%1 占用了该位置，且不是文件夹。</translation>
    </message>
    <message>
        <source>The %1 was cut to the %L2 characters that the specification allows.</source>
        <translation>%1 已截短到规范允许的 %L2 个字符。</translation>
    </message>
    <message>
        <source>Moved under “metadata”, where clients do not act on them: %1.</source>
        <translation>已移到“metadata”下，客户端不会据此行事：%1。</translation>
    </message>
    <message>
        <source>It is called “%1”, as the specification demands.</source>
        <translation>已按规范要求命名为“%1”。</translation>
    </message>
    <message>
        <source>It cannot be made a valid standard skill. %1</source>
        <translation>无法将它变成有效的标准技能。%1</translation>
    </message>
    <message>
        <source>%1 holds what looks like a real key.</source>
        <translation>%1 中似乎含有真实的密钥。</translation>
    </message>
    <message>
        <source>git gave other files than it listed.</source>
        <translation>git 给出的文件与它列出的不一致。</translation>
    </message>
    <message>
        <source>“%1” is no folder, no archive and no git address.</source>
        <translation>“%1”不是文件夹、压缩包或 git 地址。</translation>
    </message>
    <message>
        <source>The address holds a name or a password, which would be stored. Use git&apos;s credential helper, or ssh.</source>
        <translation>地址中含有用户名或密码，它们会被保存下来。请使用 git 的凭据助手或 ssh。</translation>
    </message>
    <message>
        <source>“%1” is no branch, tag or commit.</source>
        <translation>“%1”不是分支、标签或提交。</translation>
    </message>
    <message>
        <source>An archive has no branches or commits.</source>
        <translation>压缩包没有分支或提交。</translation>
    </message>
    <message>
        <source>%1 has no skill in %2.</source>
        <translation>%1 的 %2 中没有技能。</translation>
    </message>
    <message>
        <source>“%1” is no type. Use string, number, integer, boolean, array or object.</source>
        <translation>“%1”不是类型。请使用 string、number、integer、boolean、array 或 object。</translation>
    </message>
    <message>
        <source>The only source is “message”.</source>
        <translation>来源只能是“message”。</translation>
    </message>
    <message>
        <source>A name cannot hold braces or line breaks.</source>
        <translation>名称不能含有花括号或换行符。</translation>
    </message>
    <message>
        <source>There is no field “%1”.</source>
        <translation>没有字段“%1”。</translation>
    </message>
    <message>
        <source>Name an attribute of “%1” to change, or give no value to remove it.</source>
        <translation>请指定要修改的“%1”的属性，或不给值以将其移除。</translation>
    </message>
    <message>
        <source>The skill has no “%1”.</source>
        <translation>技能没有“%1”。</translation>
    </message>
    <message>
        <source>This cannot be empty.</source>
        <translation>此项不能为空。</translation>
    </message>
    <message>
        <source>“%1” is taken.</source>
        <translation>“%1”已被占用。</translation>
    </message>
    <message>
        <source>The sectioned form cannot hold this value. Convert the skill to the standard form first.</source>
        <translation>分节格式无法保存此值。请先把技能转换为标准格式。</translation>
    </message>
    <message>
        <source>This value would not be read back as it is. Change it in the source.</source>
        <translation>此值无法原样读回。请在源码中修改。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整数。</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 不是数字。</translation>
    </message>
    <message>
        <source>%1 is neither true nor false.</source>
        <translation>%1 既不是 true，也不是 false。</translation>
    </message>
    <message>
        <source>This must be a JSON object, such as {&quot;key&quot;: &quot;value&quot;}.</source>
        <translation>此项必须是 JSON 对象，例如 {&quot;key&quot;: &quot;value&quot;}。</translation>
    </message>
    <message>
        <source>A value with a pattern has a limit of %L1 characters.</source>
        <translation>带模式的值最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>The pattern %1 takes too long to check on this value.</source>
        <translation>用模式 %1 检查此值耗时过长。</translation>
    </message>
    <message>
        <source>%1 does not match the pattern %2</source>
        <translation>%1 不匹配模式 %2</translation>
    </message>
    <message>
        <source>%1 is not one of: %2.</source>
        <translation>%1 不是以下之一：%2。</translation>
    </message>
    <message>
        <source>It must be at least %1.</source>
        <translation>不能小于 %1。</translation>
    </message>
    <message>
        <source>It must be at most %1.</source>
        <translation>不能大于 %1。</translation>
    </message>
    <message>
        <source>A value is required.</source>
        <translation>此项必填。</translation>
    </message>
    <message>
        <source>The type “%1” is unknown, so the value is taken as text. Use string, number, integer, boolean, array or object.</source>
        <translation>无法识别类型“%1”，值将按文本处理。请使用 string、number、integer、boolean、array 或 object。</translation>
    </message>
    <message>
        <source>The pattern is ignored: %1.</source>
        <translation>已忽略该模式：%1。</translation>
    </message>
    <message>
        <source>it may not set limits</source>
        <translation>它不能自行设置限制</translation>
    </message>
    <message>
        <source>The skill has more than the limit of %1 parameters.</source>
        <translation>技能的参数超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>This parameter is ignored. Give it a name, and below that keys such as “type” and “default”.</source>
        <translation>已忽略此参数。请给它起名，并在其下写“type”“default”等键。</translation>
    </message>
    <message>
        <source>This looks like a sectioned skill, but it has no “## System Prompt” or “## 系统提示”, so its sections are read as plain instructions.</source>
        <translation>这看起来是分节格式的技能，但没有“## System Prompt”或“## 系统提示”，各节将按普通指令读取。</translation>
    </message>
    <message>
        <source>This heading was used above, so here it starts no section. If the first one belongs to the prompt, put the prompt in a code fence.</source>
        <translation>此标题在上文已出现过，这里不会开始新的一节。如果第一个属于提示词，请把提示词放进代码块。</translation>
    </message>
    <message>
        <source>This code fence is never closed, so no section is read after it.</source>
        <translation>此代码块没有闭合，其后的各节不会被读取。</translation>
    </message>
    <message>
        <source>The sectioned form has no place for this. Convert the skill to the standard form first.</source>
        <translation>分节格式中没有此项的位置。请先把技能转换为标准格式。</translation>
    </message>
    <message>
        <source>Mend line %1 first. %2</source>
        <translation>请先修正第 %1 行。%2</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>名称最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Use lower-case letters of any script and digits, joined by single hyphens.</source>
        <translation>请使用小写字母、汉字或数字，并用单个连字符连接。</translation>
    </message>
    <message>
        <source>Give the skill a name.</source>
        <translation>请为技能起一个名称。</translation>
    </message>
    <message>
        <source>“%1” stands for no skill; choose another name.</source>
        <translation>“%1”表示不使用技能，请换一个名称。</translation>
    </message>
    <message>
        <source>The front matter must start on the first line, or other tools do not find it. What stands before it is ignored.</source>
        <translation>前置元数据必须从第一行开始，否则其他工具找不到它。它之前的内容会被忽略。</translation>
    </message>
    <message>
        <source>The front matter has no closing “---” line, so other tools skip this skill.</source>
        <translation>前置元数据缺少结尾的“---”行，其他工具会跳过此技能。</translation>
    </message>
    <message>
        <source>The front matter is larger than the limit of %1 KiB.</source>
        <translation>前置元数据超过 %1 KiB 的上限。</translation>
    </message>
    <message>
        <source>There is no front matter with a name and a description, so this skill is called “%1” and most tools skip it.</source>
        <translation>缺少包含名称和描述的前置元数据，因此此技能被称为“%1”，且多数工具会跳过它。</translation>
    </message>
    <message>
        <source>The skill has no instructions.</source>
        <translation>技能没有指令。</translation>
    </message>
    <message>
        <source>The skill has no name, so it is called “%1”.</source>
        <translation>技能没有名称，因此被称为“%1”。</translation>
    </message>
    <message>
        <source>The skill has no description, so a model cannot tell when to use it.</source>
        <translation>技能没有描述，模型无法判断何时使用它。</translation>
    </message>
    <message>
        <source>Most tools look for SKILL.md and do not find %1.</source>
        <translation>多数工具只查找 SKILL.md，找不到 %1。</translation>
    </message>
    <message>
        <source>This is a link to %1, which is not a skill.</source>
        <translation>这是指向 %1 的链接，而它不是技能。</translation>
    </message>
    <message>
        <source>The standard form would not make the same prompt, so nothing was changed.</source>
        <translation>标准格式生成的提示词会有所不同，因此未做任何改动。</translation>
    </message>
    <message>
        <source>With a parameter</source>
        <translation>带参数</translation>
    </message>
    <message>
        <source>Steps for the model, and a value to fill in.</source>
        <translation>给模型的步骤，以及一个待填的值。</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>最简</translation>
    </message>
    <message>
        <source>Just what the specification asks for.</source>
        <translation>只含规范要求的内容。</translation>
    </message>
    <message>
        <source>JSON answer</source>
        <translation>JSON 回答</translation>
    </message>
    <message>
        <source>An output schema and an example.</source>
        <translation>一个输出 Schema 和一个示例。</translation>
    </message>
    <message>
        <source>With a script and a reference</source>
        <translation>带脚本和参考资料</translation>
    </message>
    <message>
        <source>Files that the instructions link to, and a requirement.</source>
        <translation>指令链接到的文件，以及一项依赖。</translation>
    </message>
    <message>
        <source>Steps and a parameter, written in Chinese.</source>
        <translation>用中文写的步骤和一个参数。</translation>
    </message>
    <message>
        <source>“%1” is not a version range such as 1.2.0, ^1.2 or &gt;=1.0.</source>
        <translation>“%1”不是版本范围，格式应如 1.2.0、^1.2 或 &gt;=1.0。</translation>
    </message>
    <message>
        <source>“%1” has a shape that Skillwright does not know, so it is left alone. Change it in the source.</source>
        <translation>Skillwright 无法识别“%1”的结构，未作改动。请在源码中修改。</translation>
    </message>
    <message>
        <source>“%1” is read as text here, but to other tools it is a list or a mapping. Put it in quotes.</source>
        <translation>“%1”在这里按文本读取，但其他工具会把它当作列表或映射。请加上引号。</translation>
    </message>
    <message>
        <source>The name differs from the folder&apos;s, “%1”. Some tools refuse that.</source>
        <translation>名称与文件夹名“%1”不同，有些工具不接受。</translation>
    </message>
    <message>
        <source>Expected “key: value” lines, with a plain colon and a space after it.</source>
        <translation>此处应为“键: 值”形式的行，使用半角冒号，后跟一个空格。</translation>
    </message>
    <message>
        <source>“%1” is given more than once; the last one is used.</source>
        <translation>“%1”出现了不止一次，以最后一个为准。</translation>
    </message>
    <message>
        <source>%1 It is read as text here, but other tools skip this skill.</source>
        <translation>%1 这里按文本读取，但其他工具会跳过此技能。</translation>
    </message>
    <message>
        <source>A value that holds “: ” must be in quotes.</source>
        <translation>含有“: ”的值必须加引号。</translation>
    </message>
    <message>
        <source>The further lines of a value must be indented.</source>
        <translation>值的后续行必须缩进。</translation>
    </message>
    <message>
        <source>A value that starts with “%1” must be in quotes as a whole.</source>
        <translation>以“%1”开头的值必须整个加上引号。</translation>
    </message>
    <message>
        <source>YAML reads “ #” as the start of a comment, so clients see only “%1”. Put the value in quotes.</source>
        <translation>YAML 把“ #”当作注释的开头，客户端只能看到“%1”。请给值加上引号。</translation>
    </message>
    <message>
        <source>This line is not indented, so YAML reads it as a key, and clients see the description without it.</source>
        <translation>这一行没有缩进，YAML 会把它当作键，客户端看到的描述里不会有它。</translation>
    </message>
    <message>
        <source>This is read as front matter, and no model sees it. If it is part of the instructions, a closing “---” is missing above.</source>
        <translation>这部分被当作前置元数据，模型看不到。如果它属于指令，说明上方缺少结尾的“---”。</translation>
    </message>
    <message>
        <source>“%1” is ignored; the key is “%2”.</source>
        <translation>“%1”被忽略了，正确的键是“%2”。</translation>
    </message>
    <message>
        <source>In double quotes, the backslashes of this path are escapes. Use single quotes.</source>
        <translation>在双引号中，此路径的反斜杠是转义符。请使用单引号。</translation>
    </message>
    <message>
        <source>A value on the next line must be indented, or other tools skip this skill.</source>
        <translation>写在下一行的值必须缩进，否则其他工具会跳过此技能。</translation>
    </message>
    <message>
        <source>The database %1 is damaged. At the next start it is set aside for a new one.</source>
        <translation>数据库 %1 已损坏。下次启动时会把它移到一旁并新建一个。</translation>
    </message>
    <message>
        <source>The database %1 cannot be used: %2.</source>
        <translation>无法使用数据库 %1：%2。</translation>
    </message>
    <message>
        <source>The database of conversations was damaged, so a new one was begun. The old one is kept as %1.</source>
        <translation>对话数据库已损坏，已新建一个。旧数据库保留为 %1。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Skillwright. Update to use it.</source>
        <translation>%1 由更新版本的 Skillwright 写成，请升级后使用。</translation>
    </message>
    <message>
        <source>Your drafts would not survive a crash, because %1 cannot be written: %2.</source>
        <translation>无法写入 %1，程序崩溃时草稿将会丢失：%2。</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be read. Mend the file, or move it away to start afresh.</source>
        <translation>无法读取 %1 中的设置。请修正该文件，或把它移走以重新开始。</translation>
    </message>
    <message>
        <source>The settings cannot be written to %1.</source>
        <translation>无法将设置写入 %1。</translation>
    </message>
    <message>
        <source>%1 has another type.</source>
        <translation>%1的类型变了。</translation>
    </message>
    <message>
        <source>%1 allows more types.</source>
        <translation>%1允许更多类型。</translation>
    </message>
    <message>
        <source>%1 no longer allows all the values that it did.</source>
        <translation>%1不再允许原有的全部取值。</translation>
    </message>
    <message>
        <source>%1 allows more values.</source>
        <translation>%1允许更多取值。</translation>
    </message>
    <message>
        <source>%1 has another default.</source>
        <translation>%1的默认值变了。</translation>
    </message>
    <message>
        <source>%1 no longer has a default.</source>
        <translation>%1不再有默认值。</translation>
    </message>
    <message>
        <source>%1 has a looser “%2”.</source>
        <translation>%1的“%2”放宽了。</translation>
    </message>
    <message>
        <source>%1 is narrowed by its “%2”.</source>
        <translation>%1因“%2”而收窄。</translation>
    </message>
    <message>
        <source>%1&apos;s field “%2”</source>
        <translation>%1的字段“%2”</translation>
    </message>
    <message>
        <source>The parameter “%1”</source>
        <translation>参数“%1”</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1已被移除。</translation>
    </message>
    <message>
        <source>%1 is newly required.</source>
        <translation>%1改为必填。</translation>
    </message>
    <message>
        <source>%1 is no longer required.</source>
        <translation>%1不再必填。</translation>
    </message>
    <message>
        <source>%1 is new, and optional.</source>
        <translation>%1是新增的可选项。</translation>
    </message>
    <message>
        <source>The output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The output schema was removed.</source>
        <translation>输出 Schema 已被移除。</translation>
    </message>
    <message>
        <source>The output is narrowed by a new schema.</source>
        <translation>输出因新增的 Schema 而收窄。</translation>
    </message>
    <message>
        <source>Its parameters and its output are as they were.</source>
        <translation>参数和输出均未改变。</translation>
    </message>
    <message>
        <source>It differs, but not in any text.
</source>
        <translation>有差异，但不在文本中。
</translation>
    </message>
    <message>
        <source>%1 is behind a link that leads out of the skill.</source>
        <translation>%1 位于一个指向技能之外的链接之下。</translation>
    </message>
    <message>
        <source>This is its first release.</source>
        <translation>这是它的首次发布。</translation>
    </message>
    <message>
        <source>Nothing has changed since %1.</source>
        <translation>自 %1 以来没有变化。</translation>
    </message>
    <message>
        <source>A patch to %1.</source>
        <translation>是 %1 的补丁版本。</translation>
    </message>
    <message>
        <source>A minor change since %1.</source>
        <translation>相对 %1 是次版本变更。</translation>
    </message>
    <message>
        <source>A major change since %1.</source>
        <translation>相对 %1 是主版本变更。</translation>
    </message>
    <message>
        <source>%1 understates the change, and a range such as ^%2 will take it.</source>
        <translation>%1 低估了变更幅度，^%2 这样的范围会选中它。</translation>
    </message>
    <message>
        <source>“%1” is not a version such as 1.2.0 or 2.0.0-beta.1.</source>
        <translation>“%1”不是版本号，格式应如 1.2.0 或 2.0.0-beta.1。</translation>
    </message>
    <message>
        <source>%1 is released already, and a release never changes.</source>
        <translation>%1 已经发布，发布版不可更改。</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>首次发现</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>在磁盘上被修改</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>已发布</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>已更新</translation>
    </message>
    <message>
        <source>That revision is no longer stored.</source>
        <translation>该修订已不再保存。</translation>
    </message>
    <message>
        <source>%1 is gone, or too large to keep.</source>
        <translation>%1 已不存在，或太大而无法保存。</translation>
    </message>
    <message>
        <source>%1 passes the limit of %L2 files, or of %3 MiB.</source>
        <translation>%1 超过 %L2 个文件或 %3 MiB 的上限。</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>未报告</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>首个 token</translation>
    </message>
    <message>
        <source>none came</source>
        <translation>未收到</translation>
    </message>
    <message>
        <source>Whole answer</source>
        <translation>总耗时</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>token 数</translation>
    </message>
    <message>
        <source>%L1 in, %L2 out</source>
        <translation>输入 %L1，输出 %L2</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>no price is known for this model</source>
        <translation>此模型的价格未知</translation>
    </message>
    <message>
        <source>Loading on demand</source>
        <translation>按需加载</translation>
    </message>
    <message>
        <source>saved about %L1 tokens</source>
        <translation>节省约 %L1 个 token</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>always active</source>
        <translation>始终启用</translation>
    </message>
    <message>
        <source>named by you</source>
        <translation>由你指定</translation>
    </message>
    <message>
        <source>loaded by the model</source>
        <translation>由模型加载</translation>
    </message>
    <message>
        <source>loaded earlier</source>
        <translation>之前已加载</translation>
    </message>
    <message>
        <source>SHARES OF THE PROMPT, ESTIMATED</source>
        <translation>提示词占比（估算）</translation>
    </message>
    <message>
        <source>%1: %2 tokens, %3%</source>
        <translation>%1：%2 个 token，%3%</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Messages, base prompt and catalog</source>
        <translation>消息、基础提示词和技能目录</translation>
    </message>
    <message>
        <source>No tool was called.</source>
        <translation>没有调用工具。</translation>
    </message>
    <message>
        <source>No request</source>
        <translation>无请求</translation>
    </message>
    <message>
        <source>The run ended before one was sent.</source>
        <translation>运行在发出请求之前就结束了。</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Copy the exact body</source>
        <translation>复制原始请求体</translation>
    </message>
    <message>
        <source>Request %1 of %2</source>
        <translation>第 %1 个请求，共 %2 个</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>你的消息</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Test cases</source>
        <translation>测试用例</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>This file cannot be edited here, and is never written over. %1</source>
        <translation>此文件无法在这里编辑，也不会被覆盖。%1</translation>
    </message>
    <message>
        <source>Shadowed: the name “%1” leads to %2.</source>
        <translation>被遮蔽：名称“%1”指向 %2。</translation>
    </message>
    <message>
        <source>The saved skill cannot run. %1</source>
        <translation>已保存的技能无法运行。%1</translation>
    </message>
    <message>
        <source>Make its environment</source>
        <translation>创建它的环境</translation>
    </message>
    <message>
        <source>no rate</source>
        <translation>无通过率</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1，模型 %2：%3</translation>
    </message>
    <message>
        <source>, against %1</source>
        <translation>，对照 %1</translation>
    </message>
    <message>
        <source> · unfinished</source>
        <translation> · 未完成</translation>
    </message>
    <message>
        <source>%1 has no scripts</source>
        <translation>%1 没有脚本</translation>
    </message>
    <message>
        <source>Search scripts</source>
        <translation>搜索脚本</translation>
    </message>
    <message>
        <source>The skill that has the script</source>
        <translation>脚本所属的技能</translation>
    </message>
    <message>
        <source>A step, or step.field</source>
        <translation>步骤，或 步骤.字段</translation>
    </message>
    <message>
        <source>To rename its folder too, use Skill › Rename.</source>
        <translation>若要同时重命名文件夹，请使用“技能 › 重命名”。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>What it does, and when to use it. A model chooses a skill by this alone.</source>
        <translation>它做什么，何时使用。模型只凭这段话来选择技能。</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>In Markdown. Write {name} where a parameter&apos;s value goes.</source>
        <translation>使用 Markdown。在要填入参数值的地方写 {name}。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Values that are filled into the instructions for each run.</source>
        <translation>每次运行时填入指令的值。</translation>
    </message>
    <message>
        <source>Add a parameter…</source>
        <translation>添加参数…</translation>
    </message>
    <message>
        <source>In the instructions it is written in braces: {tone}.</source>
        <translation>在指令中用花括号书写，如 {语气}。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Type of its items</source>
        <translation>元素的类型</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>可选值</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Must match this regular expression</source>
        <translation>必须匹配此正则表达式</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Takes the user&apos;s message</source>
        <translation>取用户的消息</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>They are sent after the instructions.</source>
        <translation>它们会跟在指令之后发送。</translation>
    </message>
    <message>
        <source>Add an example</source>
        <translation>添加示例</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>The fields of an answer in JSON.</source>
        <translation>JSON 回答的各个字段。</translation>
    </message>
    <message>
        <source>Add a field…</source>
        <translation>添加字段…</translation>
    </message>
    <message>
        <source>Its key in the answer.</source>
        <translation>它在回答中的键。</translation>
    </message>
    <message>
        <source>The whole schema</source>
        <translation>完整的 Schema</translation>
    </message>
    <message>
        <source>For nested fields, paste a JSON Schema here.</source>
        <translation>若有嵌套字段，请在此粘贴 JSON Schema。</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>They are checked when you save. Nothing is installed.</source>
        <translation>保存时会检查，但不会安装任何东西。</translation>
    </message>
    <message>
        <source>Python packages</source>
        <translation>Python 包</translation>
    </message>
    <message>
        <source>One on each line: requests&gt;=2.31, or python&gt;=3.10.</source>
        <translation>每行一个，如 requests&gt;=2.31 或 python&gt;=3.10。</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Their names, never their values.</source>
        <translation>只写名称，不要写值。</translation>
    </message>
    <message>
        <source>Other skills</source>
        <translation>其他技能</translation>
    </message>
    <message>
        <source>Their instructions are sent before these.</source>
        <translation>它们的指令会先于本技能发送。</translation>
    </message>
    <message>
        <source>Use a skill…</source>
        <translation>使用技能…</translation>
    </message>
    <message>
        <source>The name of a skill in the library.</source>
        <translation>技能库中某个技能的名称。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Such as ^1.2. Empty takes any.</source>
        <translation>例如 ^1.2。留空表示任意版本。</translation>
    </message>
    <message>
        <source>Run without it if it is missing</source>
        <translation>缺少它时照常运行</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Shown in the library in place of the name.</source>
        <translation>在技能库中代替名称显示。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Hints, for a Setup that leaves these open.</source>
        <translation>建议值，在方案未指定时使用。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Most tokens in an answer</source>
        <translation>回答的最大 token 数</translation>
    </message>
    <message>
        <source>Models that can use its tools</source>
        <translation>能使用其工具的模型</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Requests that this skill is for.</source>
        <translation>此技能适用的请求。</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Regular expressions</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>One on each line.</source>
        <translation>每行一个。</translation>
    </message>
    <message>
        <source>What the skill&apos;s scripts ask for.</source>
        <translation>技能的脚本申请的权限。</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>A folder that the user chooses</source>
        <translation>由用户选择的文件夹</translation>
    </message>
    <message>
        <source>Time limit, in seconds</source>
        <translation>时限（秒）</translation>
    </message>
    <message>
        <source>Safe to run twice</source>
        <translation>可安全地重复运行</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>For the programs that load the skill.</source>
        <translation>供加载此技能的程序使用。</translation>
    </message>
    <message>
        <source>Where it works</source>
        <translation>适用环境</translation>
    </message>
    <message>
        <source>Allowed tools</source>
        <translation>允许的工具</translation>
    </message>
    <message>
        <source>With spaces between them.</source>
        <translation>用空格分隔。</translation>
    </message>
    <message>
        <source>Hint for its arguments</source>
        <translation>参数提示</translation>
    </message>
    <message>
        <source>Only the user may call it</source>
        <translation>仅限用户调用</translation>
    </message>
    <message>
        <source>Open a Setup</source>
        <translation>打开方案</translation>
    </message>
    <message>
        <source>Setups (*.yaml *.yml)</source>
        <translation>方案 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>A release</source>
        <translation>发布版</translation>
    </message>
    <message>
        <source>deprecated</source>
        <translation>已弃用</translation>
    </message>
    <message>
        <source>As it is in %1</source>
        <translation>%1 中的现状</translation>
    </message>
    <message>
        <source>Search skills</source>
        <translation>搜索技能</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;About Skillwright</source>
        <translation>关于 Skillwright(&amp;A)</translation>
    </message>
    <message>
        <source>A workbench for the skills of language models. MIT licence; built with Qt %1.

Your skills: %2
Settings: %3
Conversations: %4</source>
        <translation>编写大语言模型技能的工作台。MIT 许可证；基于 Qt %1 构建。

你的技能：%2
设置：%3
对话：%4</translation>
    </message>
    <message>
        <source>S&amp;ystem Theme</source>
        <translation>跟随系统(&amp;Y)</translation>
    </message>
    <message>
        <source>Ligh&amp;t Theme</source>
        <translation>浅色主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Repeats: </source>
        <translation>重复次数：</translation>
    </message>
    <message>
        <source>How often each Setup answers. Repeats show how much it varies by itself.</source>
        <translation>每个方案回答几次。重复可以显示它自身的波动有多大。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Image: </source>
        <translation>图片：</translation>
    </message>
    <message>
        <source>[The rest is not shown.]</source>
        <translation>[其余内容未显示。]</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run 1 request</source>
        <translation>运行 1 个请求</translation>
    </message>
    <message>
        <source>Run %L1 requests</source>
        <translation>运行 %L1 个请求</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the translation&apos;s language.</extracomment>
        <translation>zh</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>truncated</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Last updated</source>
        <translation>更新日期</translation>
    </message>
    <message>
        <source>Deprecation note</source>
        <translation>弃用说明</translation>
    </message>
    <message>
        <source>If it is deprecated, say what to use instead.</source>
        <translation>如已弃用，请说明应改用什么。</translation>
    </message>
    <message>
        <source>it holds the noncharacters U+FDEE and U+FDEF</source>
        <translation>其中含有非字符 U+FDEE 和 U+FDEF</translation>
    </message>
    <message>
        <source>has too few of the items that “contains” describes</source>
        <translation>中符合“contains”的项太少</translation>
    </message>
    <message>
        <source>has too many of the items that “contains” describes</source>
        <translation>中符合“contains”的项太多</translation>
    </message>
    <message>
        <source>Draft 7 ignores the keywords beside “$ref” and later drafts do not, which decides this answer. Name the draft in “$schema”.</source>
        <translation>Draft 7 会忽略“$ref”旁的关键字，之后的版本则不会，而这决定了此回答的结果。请在“$schema”中指明版本。</translation>
    </message>
    <message>
        <source>%1 stands where a schema must, such as {&quot;type&quot;: &quot;string&quot;}.</source>
        <translation>%1 所在的位置应为 Schema，例如 {&quot;type&quot;: &quot;string&quot;}。</translation>
    </message>
    <message>
        <source>The schema&apos;s “%1: %2” is not valid, or not supported.</source>
        <translation>Schema 中的“%1: %2”无效或不受支持。</translation>
    </message>
    <message>
        <source>These keys beside the cases are not used: %1.</source>
        <translation>用例之外的以下键未被使用：%1。</translation>
    </message>
    <message>
        <source>Cases that should not trigger the skill: %L1. They are left out, since a flow always runs its skills.</source>
        <translation>有 %L1 个用例不应触发技能。流程总会运行其中的技能，因此它们不参与运行。</translation>
    </message>
    <message>
        <source>%1, ignoring case</source>
        <translation>%1（忽略大小写）</translation>
    </message>
    <message>
        <source>Not so: %1</source>
        <translation>不应满足：%1</translation>
    </message>
    <message>
        <source>“%1” counts as private, so no case may send it. Take it out of the files.</source>
        <translation>“%1”属于私密文件，用例不能发送它。请把它从文件列表中移除。</translation>
    </message>
    <message>
        <source>On these cases: beyond chance, over %1.</source>
        <translation>就这些用例而言：并非偶然（共 %1）。</translation>
    </message>
    <message>
        <source>On these cases: errors could undo the difference of %1 points, over %2.</source>
        <translation>就这些用例而言：相差 %1 个百分点（共 %2），但有回答出错，重试后结果可能改变。</translation>
    </message>
    <message>
        <source>On these cases: no difference, over %1.</source>
        <translation>就这些用例而言：没有差异（共 %1）。</translation>
    </message>
    <message>
        <source>On these cases: a difference of %1 points could be chance, over %2. More repeats would tell more.</source>
        <translation>就这些用例而言：%1 个百分点的差异可能只是偶然（共 %2）。增加重复次数可以看得更清楚。</translation>
    </message>
    <message>
        <source>On other requests: no verdict, since errors could undo it.</source>
        <translation>就其他请求而言：没有结论，因为出错的回答可能推翻它。</translation>
    </message>
    <message>
        <source>On other requests: unclear, 95% interval %1 to %2.</source>
        <translation>就其他请求而言：尚不明确，95% 置信区间 %1 至 %2。</translation>
    </message>
    <message>
        <source>On other requests: unclear. That takes %1 cases that differ; this has %2.</source>
        <translation>就其他请求而言：尚不明确。得出结论需要 %1 个结果不同的用例，目前有 %2 个。</translation>
    </message>
    <message>
        <source>On other requests: better, as the cases lean one way.</source>
        <translation>就其他请求而言：更好，各用例的倾向一致。</translation>
    </message>
    <message>
        <source>On other requests: worse, as the cases lean one way.</source>
        <translation>就其他请求而言：更差，各用例的倾向一致。</translation>
    </message>
    <message>
        <source>On other requests: better too, 95% interval %1 to %2.</source>
        <translation>就其他请求而言：同样更好，95% 置信区间 %1 至 %2。</translation>
    </message>
    <message>
        <source>On other requests: worse too, 95% interval %1 to %2.</source>
        <translation>就其他请求而言：同样更差，95% 置信区间 %1 至 %2。</translation>
    </message>
    <message>
        <source>So far the difference is %1 points, over %2.</source>
        <translation>目前的差异为 %1 个百分点（共 %2）。</translation>
    </message>
    <message>
        <source>%L1 tokens</source>
        <translation>%L1 个 token</translation>
    </message>
    <message>
        <source>In all, with any judging: at least %1.</source>
        <translation>总计（含评审）：至少 %1。</translation>
    </message>
    <message>
        <source>In all, with any judging: %1.</source>
        <translation>总计（含评审）：%1。</translation>
    </message>
    <message>
        <source>It has about %L1. The server counted it together with the reasoning.</source>
        <translation>约有 %L1 个。服务器把它与推理合在一起计数。</translation>
    </message>
    <message>
        <source>It has %L1, apart from the reasoning.</source>
        <translation>不计推理，共有 %L1 个。</translation>
    </message>
    <message>
        <source>The answer was empty.</source>
        <translation>回答为空。</translation>
    </message>
    <message>
        <source>Does not trigger the skill</source>
        <translation>不触发该技能</translation>
    </message>
    <message>
        <source>The model file %1 is missing or cannot be read.</source>
        <translation>模型文件 %1 不存在或无法读取。</translation>
    </message>
    <message>
        <source>%1 is not a model in the GGUF format.</source>
        <translation>%1 不是 GGUF 格式的模型。</translation>
    </message>
    <message>
        <source>The image %1 is larger than Anthropic&apos;s limit of 7.5 MiB, which is 10 MB as it is sent. Attach a smaller copy.</source>
        <translation>图片 %1 超过了 Anthropic 的 7.5 MiB 上限（发送时为 10 MB）。请附加较小的副本。</translation>
    </message>
    <message>
        <source>The image %1 has %2 × %3 pixels, and Anthropic&apos;s limit for this request is %4 a side. Attach a smaller copy.</source>
        <translation>图片 %1 为 %2 × %3 像素，而 Anthropic 对此请求的上限是每边 %4 像素。请附加较小的副本。</translation>
    </message>
    <message>
        <source>No link can be made in %1.</source>
        <translation>无法在 %1 中创建链接。</translation>
    </message>
    <message>
        <source>This model&apos;s chat template needs llama-server.</source>
        <translation>此模型的对话模板需要 llama-server。</translation>
    </message>
    <message>
        <source>Ollama cannot be kept private without bubblewrap and skillwright-relay.</source>
        <translation>缺少 bubblewrap 或 skillwright-relay，无法让 Ollama 仅供本程序使用。</translation>
    </message>
    <message>
        <source>The provider&apos;s content filter ended the answer, with the reason “%1”.</source>
        <translation>服务商的内容过滤器终止了回答，原因为“%1”。</translation>
    </message>
    <message>
        <source>The server ended the answer with the reason “%1”.</source>
        <translation>服务器终止了回答，原因为“%1”。</translation>
    </message>
    <message>
        <source>The answer was empty: the model only reasoned.</source>
        <translation>回答为空：模型只进行了推理。</translation>
    </message>
    <message>
        <source>As text it fits, and as JSON it is no string. Give the schema a pattern or an enum that allows it.</source>
        <translation>作为文本它符合要求，作为 JSON 它却不是字符串。请在 Schema 中给出允许它的 pattern 或 enum。</translation>
    </message>
    <message>
        <source>%L1 cached</source>
        <translation>%L1 个已缓存</translation>
    </message>
    <message>
        <source>Further cases that could not be compared: %L1.</source>
        <translation>另有 %L1 个用例无法比较。</translation>
    </message>
    <message>
        <source>The server has been silent for %1 s.</source>
        <translation>服务器已有 %1 秒没有响应。</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>修订 %1</translation>
    </message>
    <message>
        <source>“%1” states a version that was released from a folder which is gone. Release it as a new version.</source>
        <translation>“%1”声明的版本已从一个不复存在的文件夹发布过。请以新版本号发布。</translation>
    </message>
    <message>
        <source>A tool&apos;s own state</source>
        <translation>工具自身的状态</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>凭据</translation>
    </message>
    <message>
        <source>Ignored by git</source>
        <translation>被 git 忽略</translation>
    </message>
    <message>
        <source>Beside the skill, and not named by it</source>
        <translation>位于技能旁，但技能未提及</translation>
    </message>
    <message>
        <source>Too large for the history</source>
        <translation>过大，无法存入历史</translation>
    </message>
    <message>
        <source>Links that lead outside, nowhere or to something private</source>
        <translation>指向外部、无效或私密内容的链接</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>以下内容未包含。%1</translation>
    </message>
    <message>
        <source>“%1” is taken from %2. Different skills of that name are in: %3.</source>
        <translation>“%1”取自 %2。另有同名但内容不同的技能位于：%3。</translation>
    </message>
    <message>
        <source>These lie within another skill, and come as its files: %1.</source>
        <translation>以下技能位于另一个技能之内，会作为它的文件一并安装：%1。</translation>
    </message>
    <message>
        <source>It has no skill “%1”. %2</source>
        <translation>其中没有技能“%1”。%2</translation>
    </message>
    <message>
        <source>Different skills are called “%1”. Give the path of one: %2.</source>
        <translation>有多个不同的技能都叫“%1”。请给出其中一个的路径：%2。</translation>
    </message>
    <message>
        <source>It holds: %1.</source>
        <translation>其中包含：%1。</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺少</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1 is no folder that can be written.</source>
        <translation>%1 不是可写入的文件夹。</translation>
    </message>
    <message>
        <source>It comes from “%1”, which is no git repository.</source>
        <translation>它来自“%1”，而不是 git 仓库。</translation>
    </message>
    <message>
        <source>Install from its git address to bring it.</source>
        <translation>从它的 git 地址安装即可获取。</translation>
    </message>
    <message>
        <source>Its links lead to too many files.</source>
        <translation>它的链接指向的文件过多。</translation>
    </message>
    <message>
        <source>%1 is a submodule.</source>
        <translation>%1 是子模块。</translation>
    </message>
    <message>
        <source>%1 is kept in Git LFS.</source>
        <translation>%1 存放在 Git LFS 中。</translation>
    </message>
    <message>
        <source>It can be brought from %1</source>
        <translation>可从 %1 获取</translation>
    </message>
    <message>
        <source>Its SKILL.md is too large, or cannot be had.</source>
        <translation>它的 SKILL.md 过大或无法获取。</translation>
    </message>
    <message>
        <source>It reaches files through ${CLAUDE_PLUGIN_ROOT}, which is set only when its whole plugin is installed in Claude Code. The plugin&apos;s other files are not installed.</source>
        <translation>它通过 ${CLAUDE_PLUGIN_ROOT} 访问文件，而该变量只有在 Claude Code 中安装整个插件时才会设置。插件的其他文件不会被安装。</translation>
    </message>
    <message>
        <source>Nothing was packed, since these hold what looks like a real key: %1.</source>
        <translation>未打包，因为以下文件中似乎含有真实的密钥：%1。</translation>
    </message>
    <message>
        <source>In “%1”, three hyphens became a dash, since they would end the front matter.</source>
        <translation>“%1”中的三个连字符已改为破折号，否则它们会结束 front matter。</translation>
    </message>
    <message>
        <source>“%1” was there twice, and the last one stays.</source>
        <translation>“%1”出现了两次，保留了最后一个。</translation>
    </message>
    <message>
        <source>“%1” was dropped, since it is empty.</source>
        <translation>“%1”为空，已删去。</translation>
    </message>
    <message>
        <source>“metadata” was made a mapping.</source>
        <translation>“metadata”已改为映射。</translation>
    </message>
    <message>
        <source>“%1” was dropped, since “metadata” has one too.</source>
        <translation>“metadata”中也有“%1”，因此已删去。</translation>
    </message>
    <message>
        <source>It was converted to the standard form.</source>
        <translation>已转换为标准格式。</translation>
    </message>
    <message>
        <source>Its values, examples and used skills were written into the instructions.</source>
        <translation>它的参数值、示例和所用技能已写入指令。</translation>
    </message>
    <message>
        <source>The comments in its front matter were dropped.</source>
        <translation>front matter 中的注释已删去。</translation>
    </message>
    <message>
        <source>The download is larger than the limit of %L1 MiB.</source>
        <translation>下载内容超过 %L1 MiB 的上限。</translation>
    </message>
    <message>
        <source>This needs git-lfs, which is not installed.</source>
        <translation>这需要 git-lfs，但尚未安装。</translation>
    </message>
    <message>
        <source>%1 gave another file than the pointer names.</source>
        <translation>%1 返回的文件与指针所指的不符。</translation>
    </message>
    <message>
        <source>“%1” is not on a server, so it is not followed.</source>
        <translation>“%1”不在服务器上，因此不会访问。</translation>
    </message>
    <message>
        <source>A submodule</source>
        <translation>子模块</translation>
    </message>
    <message>
        <source>%1 holds no SKILL.md.</source>
        <translation>%1 中没有 SKILL.md。</translation>
    </message>
    <message>
        <source>%1 is a tool&apos;s folder.</source>
        <translation>%1 是工具的文件夹。</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 entries. Give the skill&apos;s own folder.</source>
        <translation>条目数超过 %L1 个的上限。请指定技能自己的文件夹。</translation>
    </message>
    <message>
        <source>Unpacked, the chosen skills are larger than the limit of %L1 MiB.</source>
        <translation>所选技能解压后超过 %L1 MiB 的上限。</translation>
    </message>
    <message>
        <source>This is another skill than the one that was installed here from %1, so it gets no updates.</source>
        <translation>这已不是当初从 %1 安装到此处的技能，因此不会更新。</translation>
    </message>
    <message>
        <source>%1 If one of these is the same, install it in its place: %2.</source>
        <translation>%1 如果以下某个就是它，请安装以替换：%2。</translation>
    </message>
    <message>
        <source>%1 changed while it was being read.</source>
        <translation>%1 在读取期间发生了变化。</translation>
    </message>
    <message>
        <source>These are in no revision, and go in as they are now: %1.</source>
        <translation>以下文件不在任何修订中，将按现状收入：%1。</translation>
    </message>
    <message>
        <source>This skill is bundled, so its files cannot be changed.</source>
        <translation>这是内置技能，其文件不能修改。</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>已恢复%1。</translation>
    </message>
    <message>
        <source>What was there is revision %1.</source>
        <translation>原有内容是修订 %1。</translation>
    </message>
    <message>
        <source>Left alone, as they are in no revision or not only this skill&apos;s: %1.</source>
        <translation>以下文件不在任何修订中，或不只属于该技能，因此未作改动：%1。</translation>
    </message>
    <message>
        <source>These were too large for the history, and are in the trash: %1.</source>
        <translation>以下文件过大而未存入历史，现已移到回收站：%1。</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>修订 %1</translation>
    </message>
    <message>
        <source>the release %1</source>
        <translation>发布版 %1</translation>
    </message>
    <message>
        <source>The release in %1 has lost its files.</source>
        <translation>%1 中的发布版丢失了文件。</translation>
    </message>
    <message>
        <source>The skill has no file “%1” to include.</source>
        <translation>技能中没有可包含的文件“%1”。</translation>
    </message>
    <message>
        <source>%1 cannot be written. %2</source>
        <translation>无法写入 %1。%2</translation>
    </message>
    <message>
        <source>No regular file, or with a name that is unfit or not in UTF-8</source>
        <translation>不是普通文件，或名称不可用、不是 UTF-8</translation>
    </message>
    <message>
        <source>Git ignores “%1”, so it counts as private and no case may send it.</source>
        <translation>“%1”被 git 忽略，属于私密文件，用例不能发送它。</translation>
    </message>
    <message>
        <source>Through a link the client also sees: %1.</source>
        <translation>通过链接，客户端还能看到：%1。</translation>
    </message>
    <message>
        <source>in a client, these tools without asking: %1</source>
        <translation>在客户端中无需询问即可使用这些工具：%1</translation>
    </message>
    <message>
        <source>Yours stay, since they hold a secret: %1.</source>
        <translation>以下文件含有密钥，因此保留你的版本：%1。</translation>
    </message>
    <message>
        <source>It differs, and is not shown since it holds a secret.
</source>
        <translation>内容不同，因含有密钥而不予显示。
</translation>
    </message>
    <message>
        <source>%1 is only a pointer of Git LFS. “git lfs pull” brings the file.</source>
        <translation>%1 只是 Git LFS 的指针。可用“git lfs pull”获取文件。</translation>
    </message>
    <message>
        <source>That answer was stored by a newer Skillwright. Update to see it.</source>
        <translation>该回答由较新版本的 Skillwright 保存。请更新后查看。</translation>
    </message>
    <message>
        <source>No model is set up yet. Choose one first.</source>
        <translation>尚未设置模型，请先选择一个。</translation>
    </message>
    <message>
        <source>Called %1</source>
        <translation>调用了工具 %1</translation>
    </message>
    <message>
        <source>Running a script…</source>
        <translation>正在运行脚本…</translation>
    </message>
    <message>
        <source>This version has no backend for “%1”.</source>
        <translation>此版本没有“%1”的后端。</translation>
    </message>
    <message>
        <source>Show the &amp;Log</source>
        <translation>显示日志(&amp;L)</translation>
    </message>
    <message>
        <source>The model passed the limit of %1 rounds of tools, or of %2 calls in one, without an answer.</source>
        <translation>模型超过了 %1 轮工具调用或每轮 %2 次调用的上限，仍未作答。</translation>
    </message>
    <message>
        <source>The budget cannot be kept, since the server counts no tokens.</source>
        <translation>服务器不统计 token，无法按预算限制。</translation>
    </message>
    <message>
        <source>The budget cannot be kept, since the model has no prices.</source>
        <translation>该模型没有价格，无法按预算限制。</translation>
    </message>
    <message>
        <source>The turn used up its budget of %L1 tokens.</source>
        <translation>本轮已用完 %L1 个 token 的预算。</translation>
    </message>
    <message>
        <source>The turn used up its budget of $%L1.</source>
        <translation>本轮已用完 %L1 美元的预算。</translation>
    </message>
    <message>
        <source>The turn used up its budget of %L1 s.</source>
        <translation>本轮已用完 %L1 秒的预算。</translation>
    </message>
    <message>
        <source>Choose %1 to %2 models.</source>
        <translation>请选择 %1 到 %2 个模型。</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>Links, and files past the limit, are not compared</source>
        <translation>链接和超出上限的文件未参与比较</translation>
    </message>
    <message>
        <source>It deleted other files than the reference</source>
        <translation>删除的文件与参照不同</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>differs, but in no cell</source>
        <translation>不同，但单元格均相同</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>not in the reference</source>
        <translation>参照中没有</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>1 cell differs</source>
        <translation>1 个单元格不同</translation>
    </message>
    <message>
        <source>%L1 cells differ</source>
        <translation>%L1 个单元格不同</translation>
    </message>
    <message>
        <source>The same files as the reference</source>
        <translation>文件与参照相同</translation>
    </message>
    <message>
        <source>Files that differ: %L1 of %L2</source>
        <translation>不同的文件：%L1 个，共 %L2 个</translation>
    </message>
    <message>
        <source>Further pages</source>
        <translation>其余页面</translation>
    </message>
    <message>
        <source>Rows past the first %L1 are not shown.</source>
        <translation>只显示前 %L1 行。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>No such file</source>
        <translation>没有此文件</translation>
    </message>
    <message>
        <source>Files, compared with those of “%1”</source>
        <translation>文件（与“%1”的文件相比）</translation>
    </message>
    <message>
        <source>Left out, since the page has passed %1 MiB.</source>
        <translation>页面已超过 %1 MiB，故略去。</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>The packages in %1 are not checked. %2</source>
        <translation>未检查 %1 中的包。%2</translation>
    </message>
    <message>
        <source>It lies outside the skill&apos;s folder.</source>
        <translation>它位于技能文件夹之外。</translation>
    </message>
    <message>
        <source>It is past the limit of %1 files of requirements.</source>
        <translation>它超过了 %1 个依赖文件的上限。</translation>
    </message>
    <message>
        <source>It passes the limit of %1 dependencies.</source>
        <translation>它超过了 %1 个依赖项的上限。</translation>
    </message>
    <message>
        <source>“%1” is no name for a package.</source>
        <translation>“%1”不是有效的包名。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>It is private.</source>
        <translation>它是私密文件。</translation>
    </message>
    <message>
        <source>It passes the limit of %1 MiB.</source>
        <translation>它超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The sandbox does not see the program “%1”, which is at %2. Make its folder one of your tool folders.</source>
        <translation>沙箱看不到位于 %2 的程序“%1”。请将其所在文件夹设为工具文件夹。</translation>
    </message>
    <message>
        <source>The Node package %1 is not installed.</source>
        <translation>未安装 Node 包 %1。</translation>
    </message>
    <message>
        <source>It needs the Node package %1, and version %2 is installed.</source>
        <translation>需要 Node 包 %1，而已安装的版本是 %2。</translation>
    </message>
    <message>
        <source>Its script block passes the limit of %1 KiB.</source>
        <translation>其 script 块超过了 %1 KiB 的上限。</translation>
    </message>
    <message>
        <source>Its script block is not valid TOML: %1</source>
        <translation>其 script 块不是有效的 TOML：%1</translation>
    </message>
    <message>
        <source>The dependencies in its script block are not a list of texts.</source>
        <translation>其 script 块中的 dependencies 不是文本列表。</translation>
    </message>
    <message>
        <source>%1 would show your home folder or Skillwright&apos;s own files. Choose a folder with only the tools.</source>
        <translation>%1 会暴露你的主文件夹或 Skillwright 自己的文件。请选择只含工具的文件夹。</translation>
    </message>
    <message>
        <source>The sandbox uses the path %1 itself.</source>
        <translation>沙箱自己要使用路径 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be on the PATH, because it holds a colon.</source>
        <translation>%1 含有冒号，不能加入 PATH。</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>无法删除 %1：%2。</translation>
    </message>
    <message>
        <source>It passed the limit of %1 seconds.</source>
        <translation>超过了 %1 秒的限制。</translation>
    </message>
    <message>
        <source>Install the package %1 to see this file as it looks.</source>
        <translation>安装软件包 %1 后即可查看此文件的实际外观。</translation>
    </message>
    <message>
        <source>%1 did not finish. %2</source>
        <translation>%1 未能完成。%2</translation>
    </message>
    <message>
        <source>%1 cannot read the file, which may be damaged. %2</source>
        <translation>%1 无法读取此文件，文件可能已损坏。%2</translation>
    </message>
    <message>
        <source>A quote in row %L1 is never closed, so the rest is one cell.</source>
        <translation>第 %L1 行的引号没有闭合，其后的内容都算作一个单元格。</translation>
    </message>
    <message>
        <source>The drawing passes the limit of %1 MiB, %L2 elements or %3 levels.</source>
        <translation>此图形超过了 %1 MiB、%L2 个元素或 %3 层的限制。</translation>
    </message>
    <message>
        <source>it is not an SVG drawing.</source>
        <translation>它不是 SVG 图形。</translation>
    </message>
    <message>
        <source>The file is damaged: %1</source>
        <translation>文件已损坏：%1</translation>
    </message>
    <message>
        <source>Slide %1</source>
        <translation>幻灯片 %1</translation>
    </message>
    <message>
        <source>Files of over %1 MiB are not shown.</source>
        <translation>不显示超过 %1 MiB 的文件。</translation>
    </message>
    <message>
        <source>This kind of file cannot be shown.</source>
        <translation>无法显示此类文件。</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>工作表 %1</translation>
    </message>
    <message>
        <source>Text past the first %L1 characters is not shown.</source>
        <translation>只显示前 %L1 个字符。</translation>
    </message>
    <message>
        <source>it is not a picture.</source>
        <translation>它不是图片。</translation>
    </message>
    <message>
        <source>Its scripts, HTML and references to other files are left out.</source>
        <translation>已略去其中的脚本、HTML 和对其他文件的引用。</translation>
    </message>
    <message>
        <source>The picture shows the top of the page, without what it takes from other files or the network.</source>
        <translation>图片显示的是页面顶部，不含它从其他文件或网络获取的内容。</translation>
    </message>
    <message>
        <source>Pages past the first %1 are not shown.</source>
        <translation>只显示前 %1 页。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Columns past the first %L1 are not shown.</source>
        <translation>只显示前 %L1 列。</translation>
    </message>
    <message>
        <source>Cells past the first %L1 are not shown.</source>
        <translation>只显示前 %L1 个单元格。</translation>
    </message>
    <message>
        <source>The cells hold too much text, so the later ones are not shown.</source>
        <translation>单元格中的文本过多，靠后的单元格不予显示。</translation>
    </message>
    <message>
        <source>Sheets past the first %1 are not shown.</source>
        <translation>只显示前 %1 个工作表。</translation>
    </message>
    <message>
        <source>it holds no sheet.</source>
        <translation>其中没有工作表。</translation>
    </message>
    <message>
        <source>The workbook&apos;s charts and pictures are not shown.</source>
        <translation>不显示工作簿中的图表和图片。</translation>
    </message>
    <message>
        <source>Some formulas have no stored result. A spreadsheet calculates them when it opens the file.</source>
        <translation>部分公式没有保存结果。电子表格程序打开此文件时会计算它们。</translation>
    </message>
    <message>
        <source>The text of some cells could not be read.</source>
        <translation>部分单元格的文本无法读取。</translation>
    </message>
    <message>
        <source>The file has a password, or is in an older Office format.</source>
        <translation>此文件设有密码，或是旧版 Office 格式。</translation>
    </message>
    <message>
        <source>it is not a whole zip archive, as Office files are.</source>
        <translation>Office 文件应是完整的 zip 压缩包，而它不是。</translation>
    </message>
    <message>
        <source>The file passes the limit of %L1 parts.</source>
        <translation>此文件超过了 %L1 个部件的限制。</translation>
    </message>
    <message>
        <source>Unpacked, the file passes the limit of %1 MiB.</source>
        <translation>解压后，此文件超过了 %1 MiB 的限制。</translation>
    </message>
    <message>
        <source>its part %1 cannot be read.</source>
        <translation>无法读取其中的部件 %1。</translation>
    </message>
    <message>
        <source>it holds no document.</source>
        <translation>其中没有文档。</translation>
    </message>
    <message>
        <source>The most rounds of tool calls in one answer. Left empty, 50 with a work folder.</source>
        <translation>一次回答中工具调用的最多轮数。留空时，使用工作文件夹为 50 轮。</translation>
    </message>
    <message>
        <source>End an answer once its requests have used this many tokens.</source>
        <translation>请求用掉这么多 token 后结束回答。</translation>
    </message>
    <message>
        <source>End an answer once it has cost this many US dollars.</source>
        <translation>花费达到这么多美元后结束回答。</translation>
    </message>
    <message>
        <source>End an answer once it has taken this many seconds.</source>
        <translation>用时达到这么多秒后结束回答。</translation>
    </message>
    <message>
        <source>Not in the project&apos;s copy. %1</source>
        <translation>以下内容不在项目副本中。%1</translation>
    </message>
    <message>
        <source>The copy has no git repository. %1</source>
        <translation>副本没有 git 仓库。%1</translation>
    </message>
    <message>
        <source>It passed the limit of %1 levels of folders.</source>
        <translation>超过了 %1 层文件夹的上限。</translation>
    </message>
    <message>
        <source>It passed the limit of %L1 files.</source>
        <translation>超过了 %L1 个文件的上限。</translation>
    </message>
    <message>
        <source>No sandbox works here (%1). On Ubuntu, AppArmor forbids it until bubblewrap&apos;s profile is loaded. Run:
%2
Then try again.</source>
        <translation>沙箱不可用（%1）。在 Ubuntu 上，加载 bubblewrap 的配置文件之前，AppArmor 会禁止它。请运行：
%2
然后重试。</translation>
    </message>
    <message>
        <source>Running a command…</source>
        <translation>正在运行命令…</translation>
    </message>
    <message>
        <source>The project cannot be copied. %1</source>
        <translation>无法复制项目。%1</translation>
    </message>
    <message>
        <source>%1 holds your home folder or Skillwright&apos;s own files, so it cannot be a project.</source>
        <translation>%1 包含你的主文件夹或 Skillwright 自己的文件，不能作为项目。</translation>
    </message>
    <message>
        <source>That answer did not work on a project.</source>
        <translation>那次回答没有使用项目。</translation>
    </message>
    <message>
        <source>That answer was cut short before its changes were listed. Send another message first.</source>
        <translation>那次回答在列出改动之前就中断了。请先再发一条消息。</translation>
    </message>
    <message>
        <source>Nothing was applied. %1: %2</source>
        <translation>未应用任何改动。%1：%2</translation>
    </message>
    <message>
        <source>Nothing was applied. %1</source>
        <translation>未应用任何改动。%1</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的内容。</translation>
    </message>
    <message>
        <source>Its name is not in UTF-8.</source>
        <translation>它的名称不是 UTF-8。</translation>
    </message>
    <message>
        <source>A link or a file is in the place of its folder.</source>
        <translation>它所在文件夹的位置上是一个链接或文件。</translation>
    </message>
    <message>
        <source>It is a link that leads out of the project.</source>
        <translation>这是一个指向项目之外的链接。</translation>
    </message>
    <message>
        <source>You have changed it since it was copied.</source>
        <translation>复制之后你修改过它。</translation>
    </message>
    <message>
        <source>The project has something there that the copy did not.</source>
        <translation>项目在该位置有副本中原本没有的内容。</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer Skillwright.</source>
        <translation>%1 已损坏，或来自更新版本的 Skillwright。</translation>
    </message>
    <message>
        <source>Folders are nested deeper than the limit of %1.</source>
        <translation>文件夹嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The work folder is in use by another answer.</source>
        <translation>另一次回答正在使用该工作文件夹。</translation>
    </message>
    <message>
        <source>The work folder has a folder called “%1”. Rename the attachment.</source>
        <translation>工作文件夹中已有名为“%1”的文件夹。请重命名附件。</translation>
    </message>
    <message>
        <source>That work folder has been removed to make room.</source>
        <translation>为腾出空间，该工作文件夹已被删除。</translation>
    </message>
    <message>
        <source>The picture passes the limit of %L1 pixels.</source>
        <translation>此图片超过了 %L1 像素的限制。</translation>
    </message>
    <message>
        <source>The project has its own “%1”. Rename the attachment.</source>
        <translation>项目中已有“%1”。请重命名附件。</translation>
    </message>
    <message>
        <source>%1 cannot run until %2 is among the tool folders.</source>
        <translation>把 %2 加入工具文件夹后，%1 才能运行。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 等，另有 %2 个</translation>
    </message>
    <message>
        <source>The key %1 is not used.</source>
        <translation>未使用键 %1。</translation>
    </message>
    <message>
        <source>In every case: %1</source>
        <translation>所有用例：%1</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>用例 %1：%2</translation>
    </message>
    <message>
        <source>Not imported for “%1”: %2.</source>
        <translation>“%1”中未导入的内容：%2。</translation>
    </message>
    <message>
        <source>%1 holds no test cases.</source>
        <translation>%1 中没有测试用例。</translation>
    </message>
    <message>
        <source>These cases have files, so first convert the skill to the standard form.</source>
        <translation>这些用例带有文件，请先把技能转换为标准形式。</translation>
    </message>
    <message>
        <source>Cases that the skill has already: %L1.</source>
        <translation>技能已有的用例：%L1 个。</translation>
    </message>
    <message>
        <source>Follow-up %1: %2</source>
        <translation>追问 %1：%2</translation>
    </message>
    <message>
        <source>There are more follow-ups than the limit of %1.</source>
        <translation>追问数量超过了 %1 条的上限。</translation>
    </message>
    <message>
        <source>Each of the “files” is a path, or has a “path” and a “content”.</source>
        <translation>“files”的每一项须是路径，或同时含有“path”和“content”。</translation>
    </message>
    <message>
        <source>“setup” must be a shell command, as text.</source>
        <translation>“setup”必须是文本形式的 shell 命令。</translation>
    </message>
    <message>
        <source>“mocks” must be an object with “commands” or “tools”.</source>
        <translation>“mocks”必须是含有“commands”或“tools”的对象。</translation>
    </message>
    <message>
        <source>Write “%1” as “name: what it is” or “name (type, optional): what it is”. The types are: %2.</source>
        <translation>请把“%1”写成“名称: 说明”或“名称 (类型, optional): 说明”。可用类型：%2。</translation>
    </message>
    <message>
        <source>A follow-up needs a message.</source>
        <translation>追问需要一条消息。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Such as src/app.py</source>
        <translation>例如 src/app.py</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>What the user sends next</source>
        <translation>用户接下来发送的内容</translation>
    </message>
    <message>
        <source>Optional. For the answer to this message, one on each line</source>
        <translation>可选。针对这条消息的回答，每行一条</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Such as gh</source>
        <translation>例如 gh</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>A pattern, such as ^issue list. Empty matches any</source>
        <translation>正则表达式，例如 ^issue list。留空则匹配任意参数</translation>
    </message>
    <message>
        <source>Error output</source>
        <translation>错误输出</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>退出状态</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Such as mcp__tracker__create_issue</source>
        <translation>例如 mcp__tracker__create_issue</translation>
    </message>
    <message>
        <source>What the model is told of it</source>
        <translation>给模型看的说明</translation>
    </message>
    <message>
        <source>One on each line, such as limit (integer, optional): How many</source>
        <translation>每行一个，例如 limit (integer, optional): 数量</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>仅当</translation>
    </message>
    <message>
        <source>A pattern on the arguments. Empty matches any</source>
        <translation>匹配参数的正则表达式。留空则匹配任意参数</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>{{input.title}} stands for that argument</source>
        <translation>{{input.title}} 代表该参数的值</translation>
    </message>
    <message>
        <source>The check “%1” has no option “%2”. It takes: %3.</source>
        <translation>检查项“%1”没有选项“%2”。可用选项：%3。</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>准备命令</translation>
    </message>
    <message>
        <source>Follow-ups: %1</source>
        <translation>追问：%1</translation>
    </message>
    <message>
        <source>Stand-ins: %1</source>
        <translation>替身：%1</translation>
    </message>
    <message>
        <source>Made %1</source>
        <translation>生成了 %1</translation>
    </message>
    <message>
        <source>%1 exists</source>
        <translation>%1 存在</translation>
    </message>
    <message>
        <source>Succeeds: %1</source>
        <translation>执行成功：%1</translation>
    </message>
    <message>
        <source>Called in order: %1</source>
        <translation>依次调用了：%1</translation>
    </message>
    <message>
        <source>The steps</source>
        <translation>各步骤</translation>
    </message>
    <message>
        <source>The names of new files</source>
        <translation>新文件的名称</translation>
    </message>
    <message>
        <source>The calls to stand-ins</source>
        <translation>对替身的调用</translation>
    </message>
    <message>
        <source>%1, at least %2×</source>
        <translation>%1，至少 %2 次</translation>
    </message>
    <message>
        <source>%1, exactly %2×</source>
        <translation>%1，恰好 %2 次</translation>
    </message>
    <message>
        <source>%1, %2 to %3×</source>
        <translation>%1，%2 到 %3 次</translation>
    </message>
    <message>
        <source>The check “tool-order” needs a list of tools as its value.</source>
        <translation>检查项“tool-order”的值须是工具列表。</translation>
    </message>
    <message>
        <source>%1 leaves a bracket or a brace open.</source>
        <translation>%1 中有未闭合的方括号或花括号。</translation>
    </message>
    <message>
        <source>The check “file-contains” needs the file, as “path”.</source>
        <translation>检查项“file-contains”需要用“path”指明文件。</translation>
    </message>
    <message>
        <source>“min” is more than “max”.</source>
        <translation>“min”大于“max”。</translation>
    </message>
    <message>
        <source>any tool</source>
        <translation>任意工具</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（参数匹配 %2）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2。 {1:?} {2?}</translation>
    </message>
    <message>
        <source>evals/environment/Dockerfile is not used: the cases run in the sandbox, with this computer&apos;s programs.</source>
        <translation>未使用 evals/environment/Dockerfile：用例在沙箱中运行，使用本机的程序。</translation>
    </message>
    <message>
        <source>evals/%1 is not used.</source>
        <translation>未使用 evals/%1。</translation>
    </message>
    <message>
        <source>pre_agent_setup in evals/config.yml is for that image, so it is not run.</source>
        <translation>evals/config.yml 中的 pre_agent_setup 是为该镜像编写的，因此不会运行。</translation>
    </message>
    <message>
        <source>“%1” is not in the folder of the cases.</source>
        <translation>“%1”不在用例所在的文件夹中。</translation>
    </message>
    <message>
        <source>The grader %1: %2</source>
        <translation>评分器 %1：%2</translation>
    </message>
    <message>
        <source>The tool calls in history_file are left out.</source>
        <translation>history_file 中的工具调用已略去。</translation>
    </message>
    <message>
        <source>The model has no tool %1.</source>
        <translation>模型没有工具 %1。</translation>
    </message>
    <message>
        <source>The names in “env” must start with EVAL_.</source>
        <translation>“env”中的名称必须以 EVAL_ 开头。</translation>
    </message>
    <message>
        <source>Cases of the plugin that are left to its other skills: %L1.</source>
        <translation>留给插件中其他技能的用例：%L1 个。</translation>
    </message>
    <message>
        <source>There is no target “%1”.</source>
        <translation>没有“%1”这个目标。</translation>
    </message>
    <message>
        <source>“match” must be contains, not_contains or count:N.</source>
        <translation>“match”必须是 contains、not_contains 或 count:N。</translation>
    </message>
    <message>
        <source>There is no grader of the type “%1”.</source>
        <translation>没有“%1”类型的评分器。</translation>
    </message>
    <message>
        <source>It has no criteria.</source>
        <translation>缺少评分标准。</translation>
    </message>
    <message>
        <source>The mock %1 is left out, since a model would have to play it.</source>
        <translation>已略去模拟 %1，因为它需要由模型来扮演。</translation>
    </message>
    <message>
        <source>The arguments of a stand-in are one pattern, as text.</source>
        <translation>替身的参数须是一个文本形式的正则表达式。</translation>
    </message>
    <message>
        <source>A stand-in needs the name of its program, such as gh, without a folder or arguments.</source>
        <translation>替身需要程序名，例如 gh，不含文件夹和参数。</translation>
    </message>
    <message>
        <source>A stand-in needs the name of its tool, in Latin letters, digits, _ and -.</source>
        <translation>替身需要工具名，只能含拉丁字母、数字、_ 和 -。</translation>
    </message>
    <message>
        <source>“%1” is not the path of a file within the work folder.</source>
        <translation>“%1”不是工作文件夹内的文件路径。</translation>
    </message>
    <message>
        <source>“%1” is disabled, so it was left out.</source>
        <translation>“%1”已停用，因此未导入。</translation>
    </message>
    <message>
        <source>No file of tasks matches %1.</source>
        <translation>没有任务文件与 %1 匹配。</translation>
    </message>
    <message>
        <source>the grader of the type %1</source>
        <translation>%1 类型的评分器</translation>
    </message>
    <message>
        <source>It called no tool.</source>
        <translation>它没有调用任何工具。</translation>
    </message>
    <message>
        <source>It called: %1.</source>
        <translation>它调用了：%1。</translation>
    </message>
    <message>
        <source>In the steps: %1.</source>
        <translation>所在步骤：%1。</translation>
    </message>
    <message>
        <source>Calls %1 as expected</source>
        <translation>按预期调用 %1</translation>
    </message>
    <message>
        <source>This case needs a work folder.</source>
        <translation>此用例需要工作文件夹。</translation>
    </message>
    <message>
        <source>A flow&apos;s script steps get no set-up and no stand-ins, so this case cannot run.</source>
        <translation>流程的脚本步骤不使用准备命令和替身，因此无法运行此用例。</translation>
    </message>
    <message>
        <source>The skill is pinned, since a model may not load it.</source>
        <translation>模型不能自行加载该技能，因此已将其固定。</translation>
    </message>
    <message>
        <source>The choice is not graded, since a flow always runs its skills.</source>
        <translation>流程总是运行它的技能，因此不对选择评分。</translation>
    </message>
    <message>
        <source>Not on offer, since the library lacks them: %1.</source>
        <translation>技能库中没有以下技能，因此未供选用：%1。</translation>
    </message>
    <message>
        <source>%1 is not checked, being a script of a skill that the library lacks.</source>
        <translation>%1 属于技能库中没有的技能，因此不检查。</translation>
    </message>
    <message>
        <source>Without a work folder no script can run, so the check on one is an error.</source>
        <translation>没有工作文件夹就无法运行脚本，因此对脚本的检查会记为错误。</translation>
    </message>
    <message>
        <source>Left out, being private or a link that cannot be followed: %1.</source>
        <translation>以下内容属于私密文件或无法跟随的链接，已略去：%1。</translation>
    </message>
    <message>
        <source>The project&apos;s files are not in the case. %1</source>
        <translation>用例不含项目的文件。%1</translation>
    </message>
    <message>
        <source>The project is large, so the case has only the files that the model named.</source>
        <translation>项目较大，因此用例只包含模型提到的文件。</translation>
    </message>
    <message>
        <source>The project is too large, so its files are not in the case.</source>
        <translation>项目过大，因此用例不含它的文件。</translation>
    </message>
    <message>
        <source>The files of later messages come with the first.</source>
        <translation>后续消息的文件会随第一条消息一起提供。</translation>
    </message>
    <message>
        <source>To keep a project, or attachments that are not text, first convert the skill to the standard form.</source>
        <translation>要保留项目或非文本附件，请先把技能转换为标准形式。</translation>
    </message>
    <message>
        <source>The starting files are saved with the skill.</source>
        <translation>初始文件将随技能一起保存。</translation>
    </message>
    <message>
        <source>This answer is filled in as the expected output.</source>
        <translation>此回答已填为期望输出。</translation>
    </message>
    <message>
        <source>The checks are proposed from the files that it changed.</source>
        <translation>检查项是根据它改动的文件建议的。</translation>
    </message>
    <message>
        <source>Its calls to outside programs are offered as stand-ins. Look them over for anything private.</source>
        <translation>它对外部程序的调用已列为替身。请检查其中有无私密内容。</translation>
    </message>
    <message>
        <source>Fill in what these should print, which is not known: %1.</source>
        <translation>以下程序的输出未知，请自行填写：%1。</translation>
    </message>
    <message>
        <source>The skill has no file %1. The attachments are saved as: %2.</source>
        <translation>技能中没有文件 %1。附件将保存为：%2。</translation>
    </message>
    <message>
        <source>What takes the skill, such as loading it or running its script, is shown but does not count toward the difference.</source>
        <translation>只有带技能才能做到的事（如加载技能或运行其脚本）会显示，但不计入差异。</translation>
    </message>
    <message>
        <source>Answers whose steps or files it did not see in full: %L1.</source>
        <translation>步骤或文件未被完整看到的回答：%L1 个。</translation>
    </message>
    <message>
        <source>There are no files.</source>
        <translation>没有任何文件。</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>现有文件：%1。</translation>
    </message>
    <message>
        <source>This answer has no work folder.</source>
        <translation>此回答没有工作文件夹。</translation>
    </message>
    <message>
        <source>A case&apos;s command runs only in the sandbox. %1</source>
        <translation>用例的命令只能在沙箱中运行。%1</translation>
    </message>
    <message>
        <source>Matches: %L1.</source>
        <translation>匹配：%L1. 处</translation>
    </message>
    <message>
        <source>Triggers the skill</source>
        <translation>触发该技能</translation>
    </message>
    <message>
        <source>The model did not take it.</source>
        <translation>模型没有选用它。</translation>
    </message>
    <message>
        <source>It is a link, or past the limit on the files that are kept.</source>
        <translation>它是链接，或超出了保留文件的上限。</translation>
    </message>
    <message>
        <source>The judge saw only the start and the end of: %1.</source>
        <translation>评审模型只看到了以下内容的开头和结尾：%1。</translation>
    </message>
    <message>
        <source>The judge was not shown: %1</source>
        <translation>未向评审模型展示：%1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>步骤 %1</translation>
    </message>
    <message>
        <source>Further files: %L1.</source>
        <translation>另有 %L1 个文件。</translation>
    </message>
    <message>
        <source>This judge takes no pictures.</source>
        <translation>此评审模型不接受图片。</translation>
    </message>
    <message>
        <source>It is past the limit of %1 pictures and %2 MiB.</source>
        <translation>超出了 %1 张图片、%2 MiB 的上限。</translation>
    </message>
    <message>
        <source>The judge could not tell: %1</source>
        <translation>评审模型无法判断：%1</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，原为 %2</translation>
    </message>
    <message>
        <source>Skill tests: %1</source>
        <translation>技能测试：%1</translation>
    </message>
    <message>
        <source>Further skills, which did no worse than these: %L1.</source>
        <translation>另有 %L1 个技能，表现不差于以上这些。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Worse again on fresh answers: %1, from %2.</source>
        <translation>重新作答后仍然更差：%1，原为 %2。</translation>
    </message>
    <message>
        <source>It looked worse, but fresh answers did not confirm that: %1, from %2.</source>
        <translation>看起来更差，但重新作答未能证实：%1，原为 %2。</translation>
    </message>
    <message>
        <source>It looks worse, which fresh answers have yet to confirm.</source>
        <translation>看起来更差，尚待重新作答来证实。</translation>
    </message>
    <message>
        <source>Its verdict waits for the other skills.</source>
        <translation>需等其他技能完成后才有结论。</translation>
    </message>
    <message>
        <source>It looks better, but among this many skills that could be chance.</source>
        <translation>看起来更好，但在这么多技能中这可能是偶然。</translation>
    </message>
    <message>
        <source>Errors: %1, such as: %2</source>
        <translation>错误 %1 个，例如：%2</translation>
    </message>
    <message>
        <source>With skill</source>
        <translation>使用技能</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>On these cases</source>
        <translation>就这些用例而言</translation>
    </message>
    <message>
        <source>%L1 worse</source>
        <translation>%L1 个更差</translation>
    </message>
    <message>
        <source>%L1 with errors</source>
        <translation>%L1 个出错</translation>
    </message>
    <message>
        <source>%L1 unfinished</source>
        <translation>%L1 个未完成</translation>
    </message>
    <message>
        <source>%L1 unclear</source>
        <translation>%L1 个尚不明确</translation>
    </message>
    <message>
        <source>%L1 better</source>
        <translation>%L1 个更好</translation>
    </message>
    <message>
        <source>1 skill</source>
        <translation>1 个技能</translation>
    </message>
    <message>
        <source>%L1 skills</source>
        <translation>%L1 个技能</translation>
    </message>
    <message>
        <source>It is new since %1, so its baseline is no skill.</source>
        <translation>它是 %1 之后新增的，因此以不用技能为基线。</translation>
    </message>
    <message>
        <source>Answer %1: %2</source>
        <translation>回答 %1：%2</translation>
    </message>
    <message>
        <source>Without a work folder no script can run.</source>
        <translation>没有工作文件夹就无法运行脚本。</translation>
    </message>
    <message>
        <source>There is no answer to judge.</source>
        <translation>没有可供评审的回答。</translation>
    </message>
    <message>
        <source>The run used up its budget of $%L1.</source>
        <translation>本次运行已用完 $%L1 的预算。</translation>
    </message>
    <message>
        <source>The run used up its budget of %L1 tokens.</source>
        <translation>本次运行已用完 %L1 个 token 的预算。</translation>
    </message>
    <message>
        <source>under $0.01</source>
        <translation>不到 $0.01</translation>
    </message>
    <message>
        <source>roughly $%1</source>
        <translation>约 $%1</translation>
    </message>
    <message>
        <source>%1 holds more files than the limit of %2.</source>
        <translation>%1 中的文件超过了 %2 个的上限。</translation>
    </message>
    <message>
        <source>The server cut the prompt, which is too long for the model&apos;s context: it read %L1 tokens of about %L2. Give the model a larger context, or shorten the prompt.</source>
        <translation>提示词过长，超出了模型的上下文，已被服务器截断：约 %L2 个 token 中只读取了 %L1 个。请为模型设置更大的上下文，或缩短提示词。</translation>
    </message>
    <message>
        <source>%1 does not have the skill “%2”.</source>
        <translation>%1 中没有技能“%2”。</translation>
    </message>
    <message>
        <source>In %1 the skill passes the limit of %2 MiB and %L3 files.</source>
        <translation>%1 中的该技能超过了 %2 MiB、%L3 个文件的上限。</translation>
    </message>
    <message>
        <source>“%1” is not in a git repository.</source>
        <translation>“%1”不在 git 仓库中。</translation>
    </message>
    <message>
        <source>%1 has no commit “%2”. %3</source>
        <translation>%1 中没有提交“%2”。%3</translation>
    </message>
    <message>
        <source>Exit %1</source>
        <translation>退出状态 %1</translation>
    </message>
    <message>
        <source>Run 1 answer</source>
        <translation>生成 1 个回答</translation>
    </message>
    <message>
        <source>Run %L1 answers</source>
        <translation>生成 %L1 个回答</translation>
    </message>
    <message>
        <source>Requests, with the judge&apos;s: %L1. Retries, tool calls and a flow&apos;s reviews add to that.</source>
        <translation>请求数（含评审）：%L1。重试、工具调用和流程的审核另计。</translation>
    </message>
    <message>
        <source>This skill</source>
        <translation>此技能</translation>
    </message>
    <message>
        <source>All skills</source>
        <translation>所有技能</translation>
    </message>
    <message>
        <source>Choose a Commit</source>
        <translation>选择提交</translation>
    </message>
    <message>
        <source>A branch, tag or commit, such as main or HEAD~1:</source>
        <translation>分支、标签或提交，例如 main 或 HEAD~1：</translation>
    </message>
    <message>
        <source>write %1 with two backslashes</source>
        <translation>%1 要写成两个反斜杠</translation>
    </message>
    <message>
        <source>%1 is not the ASCII mark that JSON needs</source>
        <translation>%1 不是 JSON 所需的半角符号</translation>
    </message>
    <message>
        <source>“%1” is taken to mean this skill.</source>
        <translation>“%1”被视为本技能。</translation>
    </message>
    <message>
        <source>Not imported: %1.</source>
        <translation>未导入：%1。</translation>
    </message>
    <message>
        <source>A pattern holds a backspace. In JSON, write \b with two backslashes.</source>
        <translation>正则表达式中含有退格符。在 JSON 中，\b 要写成两个反斜杠。</translation>
    </message>
    <message>
        <source>Never called %1</source>
        <translation>从未调用 %1</translation>
    </message>
    <message>
        <source>Step %1 failed, perhaps before it came to the script.</source>
        <translation>第 %1 步失败，可能尚未执行到该脚本。</translation>
    </message>
    <message>
        <source>A model has no prices, so the budget stops the run at once, unless its server reports costs.</source>
        <translation>有模型未设置价格；除非服务器报告费用，否则预算会立即停止运行。</translation>
    </message>
    <message>
        <source>This case has nothing to check. Give it a check, an expectation or an expected output.</source>
        <translation>此用例没有可检查的内容。请添加检查项、期望或期望输出。</translation>
    </message>
    <message>
        <source>The file is not in UTF-8, so only a command can check it.</source>
        <translation>该文件不是 UTF-8 编码，只能用命令检查。</translation>
    </message>
    <message>
        <source>Other skills with warnings, which the job&apos;s log has: %L1.</source>
        <translation>另有 %L1 个技能有警告，详见任务日志。</translation>
    </message>
    <message>
        <source>%1 with no skill</source>
        <translation>%1（无技能）</translation>
    </message>
    <message>
        <source>No skill with cases has changed</source>
        <translation>没有带用例的技能发生变化</translation>
    </message>
    <message>
        <source>It had test cases in %1, and has none now.</source>
        <translation>它在 %1 中有测试用例，现在一个也没有了。</translation>
    </message>
    <message>
        <source>No skill in the library has test cases.</source>
        <translation>技能库中没有带测试用例的技能。</translation>
    </message>
    <message>
        <source>“%1” holds a submodule, which cannot be read from a commit.</source>
        <translation>“%1”含有子模块，无法从提交中读取。</translation>
    </message>
    <message>
        <source>The file is too large.</source>
        <translation>文件太大。</translation>
    </message>
    <message>
        <source>That folder holds the examples, which an update replaces.</source>
        <translation>那个文件夹存放示例，更新时会被替换。</translation>
    </message>
    <message>
        <source>That folder belongs to the skill “%1”.</source>
        <translation>那个文件夹属于技能“%1”。</translation>
    </message>
    <message>
        <source>This skill shares its folder with other things, so it cannot be moved. Duplicate it instead.</source>
        <translation>此技能的文件夹里还有别的内容，因此不能移动。请改为创建副本。</translation>
    </message>
    <message>
        <source>The file is called %1, and on Linux %2 does not find it.</source>
        <translation>该文件名为 %1，在 Linux 上用 %2 找不到它。</translation>
    </message>
    <message>
        <source>Use the files&apos; names</source>
        <translation>改用文件的实际名称</translation>
    </message>
    <message>
        <source>Give the parameter a name, without braces.</source>
        <translation>请给参数起一个不含花括号的名称。</translation>
    </message>
    <message>
        <source>The skill has a parameter “%1” already.</source>
        <translation>此技能已有参数“%1”。</translation>
    </message>
    <message>
        <source>A parameter can stand only in the instructions.</source>
        <translation>参数只能放在指令中。</translation>
    </message>
    <message>
        <source>First select the text that should move.</source>
        <translation>请先选中要移动的文字。</translation>
    </message>
    <message>
        <source>The selection holds the parameter “%1”, which a reference file cannot have.</source>
        <translation>选中的内容含有参数“%1”，而参考文件不能有参数。</translation>
    </message>
    <message>
        <source>A model may choose this skill for “%2”, which is meant for %1. This skill has the same words: %3.</source>
        <translation>对于本该交给 %1 的请求“%2”，模型可能会选择此技能。此技能含有相同的词：%3。</translation>
    </message>
    <message>
        <source>It is an example, and examples are not routed beside your own skills unless you ask.</source>
        <translation>它是示例。除非你要求，示例不会与你自己的技能一起参与路由。</translation>
    </message>
    <message>
        <source>The repository has a filter that cannot be switched off.</source>
        <translation>仓库中有一个无法关闭的过滤器。</translation>
    </message>
    <message>
        <source>A commit needs a message, and at least one file.</source>
        <translation>提交需要说明，以及至少一个文件。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>This is an example. Saving makes your own copy in My skills.</source>
        <translation>这是示例。保存后会在“我的技能”中生成你自己的副本。</translation>
    </message>
    <message>
        <source>A branch, tag or commit of that name</source>
        <translation>同名的分支、标签或提交</translation>
    </message>
    <message>
        <source>Search commits, or type a branch or a tag</source>
        <translation>搜索提交，或输入分支、标签</translation>
    </message>
    <message>
        <source>Go to skill, file or command</source>
        <translation>转到技能、文件或命令</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>The picture cannot be read.</source>
        <translation>无法读取该图片。</translation>
    </message>
    <message>
        <source>It was copied to %1, but not all of %2 could be removed.</source>
        <translation>已复制到 %1，但未能完全删除 %2。</translation>
    </message>
    <message>
        <source>%1 is a relative link, which moving would break.</source>
        <translation>%1 是相对链接，移动后会失效。</translation>
    </message>
    <message>
        <source>A section cannot move into itself.</source>
        <translation>不能把一节移到它自己里面。</translation>
    </message>
    <message>
        <source>That would tear apart a pair of tags, or move a code block that has no end.</source>
        <translation>这样会拆开一对标签，或移动没有结尾的代码块。</translation>
    </message>
    <message>
        <source>In the last commit, %1 is not as it was released. Commit the released skill first.</source>
        <translation>在最近的提交中，%1 与发布时不同。请先提交所发布的技能。</translation>
    </message>
    <message>
        <source>Skills cannot be run in “%1”. These can: %2.</source>
        <translation>无法在“%1”中运行技能。可用的有：%2。</translation>
    </message>
    <message>
        <source>%1 is not a program.</source>
        <translation>%1 不是程序。</translation>
    </message>
    <message>
        <source>The project&apos;s own skills in %1 are hidden from the client.</source>
        <translation>项目自带的 %1 中的技能对客户端隐藏。</translation>
    </message>
    <message>
        <source>A skill was not given to the client. %1</source>
        <translation>有一个技能未交给客户端。%1</translation>
    </message>
    <message>
        <source>%1 did not finish some earlier turns itself, so it got those as text.</source>
        <translation>之前有些轮次不是 %1 自己完成的，因此以文本形式交给了它。</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>%1 needs a provider with the protocol “%2”, or a local model. “%3” has “%4”.</source>
        <translation>%1 需要协议为“%2”的提供方，或本地模型。“%3”的协议是“%4”。</translation>
    </message>
    <message>
        <source>%1 is not installed. Install it with “%2”, or name its program.</source>
        <translation>未安装 %1。请用“%2”安装，或指定它的程序。</translation>
    </message>
    <message>
        <source>This case replaces or withholds tools, which %1 does not allow.</source>
        <translation>此用例会替换或禁用工具，而 %1 不允许这样做。</translation>
    </message>
    <message>
        <source>A client can be given at most %1 skills to load on demand.</source>
        <translation>最多可给客户端 %1 个按需加载的技能。</translation>
    </message>
    <message>
        <source>The program skillwright-bridge is missing. Install Skillwright again.</source>
        <translation>缺少程序 skillwright-bridge。请重新安装 Skillwright。</translation>
    </message>
    <message>
        <source>The catalog has no room for it.</source>
        <translation>目录中没有它的位置。</translation>
    </message>
    <message>
        <source>%1: %L2.</source>
        <translation>%1：%L2。</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Shortened</source>
        <translation>被截短</translation>
    </message>
    <message>
        <source>Name only</source>
        <translation>仅名称</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>未列出</translation>
    </message>
    <message>
        <source>Claude Code replaces %1 if it is given that many arguments.</source>
        <translation>如果给出足够多的参数，Claude Code 会替换 %1。</translation>
    </message>
    <message>
        <source>%1 (not run)</source>
        <translation>%1（未实测）</translation>
    </message>
    <message>
        <source>A skill must be a SKILL.md in a folder of its own.</source>
        <translation>技能必须是独立文件夹中的 SKILL.md。</translation>
    </message>
    <message>
        <source>The file is not plain UTF-8.</source>
        <translation>文件不是纯 UTF-8。</translation>
    </message>
    <message>
        <source>%1 describes it as “%2”. %3</source>
        <translation>%1 把它描述为“%2”。%3</translation>
    </message>
    <message>
        <source>%1 does not tell the model of it. %2</source>
        <translation>%1 不会把它告诉模型。%2</translation>
    </message>
    <message>
        <source>There is no description.</source>
        <translation>没有描述。</translation>
    </message>
    <message>
        <source>Only the user may call it.</source>
        <translation>只有用户可以调用它。</translation>
    </message>
    <message>
        <source>%1 cuts the description at %L2 characters, before “%3…”.</source>
        <translation>%1 会在第 %L2 个字符处截断描述，即“%3…”之前。</translation>
    </message>
    <message>
        <source>Three hyphens end the front matter.</source>
        <translation>三个连字符会结束前置信息。</translation>
    </message>
    <message>
        <source>It is listed only once a matching file is in use.</source>
        <translation>只有用到匹配的文件时才会列出它。</translation>
    </message>
    <message>
        <source>“metadata” must be a mapping.</source>
        <translation>“metadata”必须是映射。</translation>
    </message>
    <message>
        <source>The name has over 64 characters.</source>
        <translation>名称超过 64 个字符。</translation>
    </message>
    <message>
        <source>It takes only up to 64 ASCII letters, digits, spaces and “-_.” in a name.</source>
        <translation>名称最多 64 个字符，且只能含 ASCII 字母、数字、空格和“-_.”。</translation>
    </message>
    <message>
        <source>The description has over 1,024 characters.</source>
        <translation>描述超过 1,024 个字符。</translation>
    </message>
    <message>
        <source>One file that is not UTF-8 makes every message fail, whichever skill it needs.</source>
        <translation>只要有一个文件不是 UTF-8，每条消息都会失败，无论它需要哪个技能。</translation>
    </message>
    <message>
        <source>This computer lacks %1.</source>
        <translation>这台电脑缺少 %1。</translation>
    </message>
    <message>
        <source>%1 loads it with “�” for some characters. %2</source>
        <translation>%1 加载它时会把一些字符变成“�”。%2</translation>
    </message>
    <message>
        <source>%1 Retry %2 of %3 after %4 s.</source>
        <translation>%1 将在 %4 秒后进行第 %2 次重试（共 %3 次）。</translation>
    </message>
    <message>
        <source>Each argument, variable and header must be text.</source>
        <translation>每个参数、变量和请求头都必须是文本。</translation>
    </message>
    <message>
        <source>It uses the old SSE transport. Give its Streamable HTTP address, which often ends in /mcp.</source>
        <translation>它使用旧的 SSE 传输方式。请给出它的 Streamable HTTP 地址，通常以 /mcp 结尾。</translation>
    </message>
    <message>
        <source>“args” must be a list, and “env” and “headers” must be objects.</source>
        <translation>“args”必须是列表，“env”和“headers”必须是对象。</translation>
    </message>
    <message>
        <source>The server needs a name.</source>
        <translation>服务器需要一个名称。</translation>
    </message>
    <message>
        <source>A server has either a command or a URL.</source>
        <translation>服务器要么有命令，要么有 URL。</translation>
    </message>
    <message>
        <source>The URL must start with http:// or https://.</source>
        <translation>URL 必须以 http:// 或 https:// 开头。</translation>
    </message>
    <message>
        <source>The header “%1” must be one line of ASCII.</source>
        <translation>请求头“%1”必须是一行 ASCII 文本。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a variable.</source>
        <translation>“%1”不是变量名。</translation>
    </message>
    <message>
        <source>“%1” is disabled, and was left out.</source>
        <translation>“%1”已停用，未导入。</translation>
    </message>
    <message>
        <source>These keys of “%1” are not used: %2.</source>
        <translation>“%1”的这些键未被使用：%2。</translation>
    </message>
    <message>
        <source>The file has no servers under “mcpServers”.</source>
        <translation>文件的“mcpServers”下没有服务器。</translation>
    </message>
    <message>
        <source>It sent more than %1 MiB for one answer.</source>
        <translation>它的一次回答超过了 %1 MiB。</translation>
    </message>
    <message>
        <source>It ended with the status %1. %2</source>
        <translation>它以状态 %1 结束。%2</translation>
    </message>
    <message>
        <source>“%1” could not be started: %2</source>
        <translation>无法启动“%1”：%2</translation>
    </message>
    <message>
        <source>Its response was not an answer of MCP.</source>
        <translation>它的响应不是 MCP 的回答。</translation>
    </message>
    <message>
        <source>It has ended the session.</source>
        <translation>它已结束会话。</translation>
    </message>
    <message>
        <source>%1 refused the request with the status %2. Give its token as an Authorization header; signing in by a browser is not supported.</source>
        <translation>%1 以状态 %2 拒绝了请求。请在 Authorization 请求头中给出令牌；不支持通过浏览器登录。</translation>
    </message>
    <message>
        <source>%1 answered with the status %2. %3</source>
        <translation>%1 返回了状态 %2。%3</translation>
    </message>
    <message>
        <source>A flow cannot run inside a client.</source>
        <translation>流程不能在客户端中运行。</translation>
    </message>
    <message>
        <source>Only its user may call this skill in Codex. For %1 that takes “disable-model-invocation: true”.</source>
        <translation>在 Codex 中只有用户可以调用此技能。对 %1 来说，这需要“disable-model-invocation: true”。</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>By the names under which the user has added them.</source>
        <translation>使用用户添加它们时所用的名称。</translation>
    </message>
    <message>
        <source>Those lines have changed since this was proposed.</source>
        <translation>提出此建议后，这些行已被改动。</translation>
    </message>
    <message>
        <source>Cases that a model wrote, and that you have not accepted: %L1.</source>
        <translation>由模型编写、你尚未接受的用例：%L1 个。</translation>
    </message>
    <message>
        <source>%1 calls a skill by name only if that is in ASCII, so the model decides.</source>
        <translation>%1 只能按 ASCII 名称调用技能，因此由模型决定。</translation>
    </message>
    <message>
        <source>Only its user may call “%1”, so it was called for you.</source>
        <translation>只有用户可以调用“%1”，因此已替你调用。</translation>
    </message>
    <message>
        <source>These settings do not reach %1: %2.</source>
        <translation>这些设置不会传给 %1：%2。</translation>
    </message>
    <message>
        <source>Answers in which the client&apos;s model never loaded the skill: %L1. To force it, start a case&apos;s message with /%2.</source>
        <translation>客户端的模型从未加载技能的回答：%L1 个。要强制加载，请让用例的消息以 /%2 开头。</translation>
    </message>
    <message>
        <source>Improving takes at least %1 different cases, so that half can be kept back to test the result. There are %2.</source>
        <translation>改进至少需要 %1 个不同的用例，以便留出一半检验结果。现在有 %2 个。</translation>
    </message>
    <message>
        <source>Improve has already learned from all but %1 of the cases, and needs %2 that it never saw.</source>
        <translation>只剩 %1 个用例未被改进学习过，而它需要 %2 个从未见过的用例。</translation>
    </message>
    <message>
        <source>1 case needs this</source>
        <translation>1 个用例需要它</translation>
    </message>
    <message>
        <source>%1 cases need this</source>
        <translation>%1 个用例需要它</translation>
    </message>
    <message>
        <source>1 case is better without this</source>
        <translation>没有它时 1 个用例更好</translation>
    </message>
    <message>
        <source>%1 cases are better without this</source>
        <translation>没有它时 %1 个用例更好</translation>
    </message>
    <message>
        <source>No case depends on this</source>
        <translation>没有用例依赖它</translation>
    </message>
    <message>
        <source>Unknown, after errors</source>
        <translation>因出错而未知</translation>
    </message>
    <message>
        <source>An edit was not small.</source>
        <translation>有一处修改太大。</translation>
    </message>
    <message>
        <source>The text does not have “%1”.</source>
        <translation>文本中没有“%1”。</translation>
    </message>
    <message>
        <source>The text has “%1” more than once.</source>
        <translation>文本中“%1”出现了不止一次。</translation>
    </message>
    <message>
        <source>Two edits overlap.</source>
        <translation>两处修改相互重叠。</translation>
    </message>
    <message>
        <source>It had more than %1 edits.</source>
        <translation>修改超过了 %1 处。</translation>
    </message>
    <message>
        <source>The model proposed nothing, and said: %1</source>
        <translation>模型没有提出建议，它说：%1</translation>
    </message>
    <message>
        <source>It copies “%1” from a case.</source>
        <translation>它从用例中照抄了“%1”。</translation>
    </message>
    <message>
        <source>Better on cases that it never saw</source>
        <translation>在从未见过的用例上更好</translation>
    </message>
    <message>
        <source>It passed less on cases that it never saw</source>
        <translation>在从未见过的用例上通过得更少</translation>
    </message>
    <message>
        <source>Not shown to be better</source>
        <translation>未能证明更好</translation>
    </message>
    <message>
        <source>On %L1 unseen cases: %2, from %3. Cases that gained: %L4; that lost: %L5.</source>
        <translation>在 %L1 个未见过的用例上：从 %3 到 %2。变好的用例：%L4 个；变差的：%L5 个。</translation>
    </message>
    <message>
        <source>About %L1 tokens, from %L2.</source>
        <translation>约 %L1 个词元，原为 %L2 个。</translation>
    </message>
    <message>
        <source>That could be chance. More cases would tell.</source>
        <translation>这可能是偶然。更多用例才能说明。</translation>
    </message>
    <message>
        <source>Cases with errors, which count against it: %L1.</source>
        <translation>出错的用例（按不利计）：%L1 个。</translation>
    </message>
    <message>
        <source>This changes one skill. Make that the candidate, in place of the flow.</source>
        <translation>此操作只改动一个技能。请把该技能设为候选，而不是流程。</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON, which has no comments and no comma at the end of a list: %2.</source>
        <translation>第 %1 行不是有效的 JSON（JSON 不允许注释，列表末尾也不能有逗号）：%2。</translation>
    </message>
    <message>
        <source>%1 redirects to %2. Give that address.</source>
        <translation>%1 重定向到 %2。请给出那个地址。</translation>
    </message>
    <message>
        <source>Only its user may call this skill, but a client that reads this folder (%1) would offer it to the model.</source>
        <translation>只有用户可以调用此技能，但读取此文件夹的客户端（%1）会把它提供给模型。</translation>
    </message>
    <message>
        <source>The assistant takes a document of up to %L1 characters.</source>
        <translation>助手最多接受 %L1 个字符的文档。</translation>
    </message>
    <message>
        <source>[model-written] %1</source>
        <translation>[模型编写] %1</translation>
    </message>
    <message>
        <source>Cases that a model wrote: %L1. Accept those that are fair, and remove the rest.</source>
        <translation>由模型编写的用例：%L1 个。请接受合理的，删除其余的。</translation>
    </message>
    <message>
        <source>Accept the selected</source>
        <translation>接受所选</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>全部接受</translation>
    </message>
    <message>
        <source>Every case fails, with or without this</source>
        <translation>无论有没有这一节，所有用例都未通过</translation>
    </message>
    <message>
        <source>An edit is incomplete.</source>
        <translation>有一处修改不完整。</translation>
    </message>
    <message>
        <source>Shorter, with no loss seen on the unseen cases</source>
        <translation>更短了，且在未见过的用例上没有发现退步</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>The case “%1” had an error: %2</source>
        <translation>用例“%1”出错：%2</translation>
    </message>
    <message>
        <source>Its instructions passed %1 · %2</source>
        <translation>其指令的通过率：%1 · %2</translation>
    </message>
    <message>
        <source>Not written yet.</source>
        <translation>尚未编写。</translation>
    </message>
</context>
<context>
    <name>sw::ActiveRun</name>
    <message>
        <source>Getting the model ready…</source>
        <translation>正在准备模型…</translation>
    </message>
    <message>
        <source>Waiting for room on the local model…</source>
        <translation>正在等待本地模型空出位置…</translation>
    </message>
    <message>
        <source>Choosing what to load…</source>
        <translation>正在选择要加载的内容…</translation>
    </message>
    <message>
        <source>Waiting for the model…</source>
        <translation>正在等待模型…</translation>
    </message>
    <message>
        <source>Waiting to try again…</source>
        <translation>正在等待重试…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Waiting for your consent…</source>
        <translation>正在等待你的同意…</translation>
    </message>
    <message>
        <source>Calling a tool…</source>
        <translation>正在调用工具…</translation>
    </message>
    <message>
        <source>Running the steps…</source>
        <translation>正在运行各步骤…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Getting the work folder ready…</source>
        <translation>正在准备工作文件夹…</translation>
    </message>
    <message>
        <source>Collecting the files…</source>
        <translation>正在收集文件…</translation>
    </message>
</context>
<context>
    <name>sw::AgentRun</name>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>No skill matched, so this answer used none.</source>
        <translation>没有匹配的技能，此回答未使用技能。</translation>
    </message>
    <message>
        <source>This answer used no skill. The nearest: %1.</source>
        <translation>此回答未使用技能。最接近的是：%1。</translation>
    </message>
</context>
<context>
    <name>sw::AssistantRun</name>
    <message>
        <source>The assistant works on a SKILL.md in a folder. First convert this skill to the standard form.</source>
        <translation>助手处理的是文件夹中的 SKILL.md。请先把此技能转换为标准形式。</translation>
    </message>
    <message>
        <source>It wrote %1, which it may not change.</source>
        <translation>它写了 %1，而它不能改动这个文件。</translation>
    </message>
    <message>
        <source>What it wrote has errors that it did not mend. %1</source>
        <translation>它写的内容有未修正的错误。%1</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Its %1 was not taken. %2</source>
        <translation>未采用它的 %1。%2</translation>
    </message>
    <message>
        <source>Test cases of yours that this would remove or change: %L1.</source>
        <translation>此建议会删除或改动你的 %L1 个测试用例。</translation>
    </message>
</context>
<context>
    <name>sw::ChatSession</name>
    <message>
        <source>That conversation has been deleted.</source>
        <translation>该对话已被删除。</translation>
    </message>
    <message>
        <source>Give the conversation a title.</source>
        <translation>请为对话起一个标题。</translation>
    </message>
    <message>
        <source>That rollout has ended.</source>
        <translation>该灰度发布已结束。</translation>
    </message>
    <message>
        <source>The channel no longer has “%1”. Roll back, and start anew.</source>
        <translation>频道中已没有“%1”。请回滚后重新开始。</translation>
    </message>
    <message>
        <source>That message is no longer in view.</source>
        <translation>该消息已不在当前视图中。</translation>
    </message>
    <message>
        <source>An answer is still being written. Wait for it, or stop it.</source>
        <translation>回答仍在生成中。请等待或将其停止。</translation>
    </message>
</context>
<context>
    <name>sw::ChatStream</name>
    <message>
        <source>%1 added nothing for %2 s.</source>
        <translation>%1 已有 %2 秒没有新内容。</translation>
    </message>
</context>
<context>
    <name>sw::CircuitBreaker</name>
    <message>
        <source>“%1” is paused, because its last %2 calls failed. It is tried again in %3 s, or once it has changed.</source>
        <translation>“%1”最近 %2 次调用均失败，已暂停。将在 %3 秒后或它被修改后重试。</translation>
    </message>
</context>
<context>
    <name>sw::ClientRun</name>
    <message>
        <source>%1 has done nothing for %2 minutes.</source>
        <translation>%1 已有 %2 分钟没有动静。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>A client runs only in the sandbox. %1</source>
        <translation>客户端只能在沙箱中运行。%1</translation>
    </message>
    <message>
        <source>The relay cannot listen at %1: %2</source>
        <translation>中继无法在 %1 监听：%2</translation>
    </message>
    <message>
        <source>Of the events that this version does not know, only the first %1 were kept.</source>
        <translation>此版本不认识的事件只保留了前 %1 个。</translation>
    </message>
    <message>
        <source>%1 ended with the status %2 before it had answered. %3</source>
        <translation>%1 在回答之前以状态 %2 结束。%3</translation>
    </message>
    <message>
        <source>%1 never asked the model. It took the message for one of its commands, or a command in the skill failed.</source>
        <translation>%1 从未询问模型。它把消息当成了自己的命令，或者技能中的命令失败了。</translation>
    </message>
    <message>
        <source>The answer was empty.</source>
        <translation>回答为空。</translation>
    </message>
    <message>
        <source>The model did not load “%1”. To force it, start the message with /%1.</source>
        <translation>模型没有加载“%1”。要强制加载，请以 /%1 开头发送消息。</translation>
    </message>
    <message>
        <source>%1 cannot start in the sandbox. If %2 is a launcher, name the real program; if it needs Node from nvm, add that to the tool folders. %3</source>
        <translation>%1 无法在沙箱中启动。如果 %2 是启动脚本，请指定真正的程序；如果它需要 nvm 的 Node，请把它加入工具文件夹。%3</translation>
    </message>
</context>
<context>
    <name>sw::CommandRun</name>
    <message>
        <source>It passed the limit of %L1 s.</source>
        <translation>它超过了 %L1 秒的时限。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
</context>
<context>
    <name>sw::ConsentRequest</name>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>The user did not allow this command to run.</source>
        <translation>用户未允许运行此命令。</translation>
    </message>
    <message>
        <source>The user did not allow this script to run.</source>
        <translation>用户未允许运行此脚本。</translation>
    </message>
</context>
<context>
    <name>sw::Coverage</name>
    <message>
        <source>Coverage tests the sections of a skill. Divide its instructions with headings first.</source>
        <translation>覆盖率检验的是技能的各个章节。请先用标题划分指令。</translation>
    </message>
    <message>
        <source>Coverage tests at most %1 sections.</source>
        <translation>覆盖率最多检验 %1 个章节。</translation>
    </message>
    <message>
        <source>Running the cases with the whole skill…</source>
        <translation>正在用完整技能运行用例…</translation>
    </message>
    <message>
        <source>Without section %1 of %2: %3</source>
        <translation>去掉第 %1 个章节（共 %2 个）：%3</translation>
    </message>
    <message>
        <source>Running the cases that differed again…</source>
        <translation>正在重新运行有差异的用例…</translation>
    </message>
    <message>
        <source>Again without “%1”</source>
        <translation>再次去掉“%1”</translation>
    </message>
</context>
<context>
    <name>sw::EnvironmentBuild</name>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>This skill requires no Python package.</source>
        <translation>此技能不需要 Python 包。</translation>
    </message>
    <message>
        <source>This needs python3. Install the system&apos;s package of it.</source>
        <translation>此操作需要 python3，请安装系统提供的软件包。</translation>
    </message>
    <message>
        <source>This Python cannot make environments. Install python3-venv.</source>
        <translation>此 Python 无法创建虚拟环境，请安装 python3-venv。</translation>
    </message>
    <message>
        <source>The packages could not be installed. %1</source>
        <translation>无法安装这些包。%1</translation>
    </message>
</context>
<context>
    <name>sw::Experiment</name>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
</context>
<context>
    <name>sw::FlowRun</name>
    <message>
        <source>It needs “%1”, which failed.</source>
        <translation>它需要“%1”，但该步骤失败了。</translation>
    </message>
    <message>
        <source>It needs “%1”, which was skipped.</source>
        <translation>它需要“%1”，但该步骤被跳过了。</translation>
    </message>
    <message>
        <source>[The step got all %L1 characters.]</source>
        <translation>[该步骤收到了全部 %L1 个字符。]</translation>
    </message>
    <message>
        <source>Arguments: %1</source>
        <translation>命令行参数：%1</translation>
    </message>
    <message>
        <source>It did not accept “%1” by round %2, the last. %3</source>
        <translation>直到最后的第 %2 轮，它仍未接受“%1”。%3</translation>
    </message>
    <message>
        <source>Sent back in round %1: %2</source>
        <translation>第 %1 轮被退回：%2</translation>
    </message>
    <message>
        <source>The step “%1” failed. %2</source>
        <translation>步骤“%1”失败。%2</translation>
    </message>
    <message>
        <source>Not run: %1.</source>
        <translation>未运行：%1。</translation>
    </message>
    <message>
        <source>The answer cannot be put together. %1</source>
        <translation>无法组合出回答。%1</translation>
    </message>
</context>
<context>
    <name>sw::HttpCall</name>
    <message>
        <source>%1 sent nothing for %2 s.</source>
        <translation>%1 已有 %2 秒没有发送任何内容。</translation>
    </message>
    <message>
        <source>The connection to %1 was cut.</source>
        <translation>与 %1 的连接已中断。</translation>
    </message>
    <message>
        <source>The reply passed the limit of %1 MiB.</source>
        <translation>响应超过 %1 MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>sw::Improvement</name>
    <message>
        <source>Scoring the present text…</source>
        <translation>正在为当前文本评分…</translation>
    </message>
    <message>
        <source>None of the %L1 practice cases fails, so there is nothing to learn from. The other %L2 are kept back. Add harder ones.</source>
        <translation>%L1 个练习用例全部通过，没有可学习的失败。另外 %L2 个留作检验。请添加更难的用例。</translation>
    </message>
    <message>
        <source>Testing the best on the cases that it never saw…</source>
        <translation>正在用未见过的用例检验最佳建议…</translation>
    </message>
    <message>
        <source>No edit did better than the present text.</source>
        <translation>没有哪处修改比现有文本更好。</translation>
    </message>
    <message>
        <source>Round %1 of %2: asking for edits…</source>
        <translation>第 %1 轮（共 %2 轮）：正在请求修改…</translation>
    </message>
    <message>
        <source>That text was tried before.</source>
        <translation>这段文本之前试过了。</translation>
    </message>
    <message>
        <source>The text would be empty, or longer than it may be.</source>
        <translation>文本会变为空，或超出允许的长度。</translation>
    </message>
    <message>
        <source>It is not shorter.</source>
        <translation>它没有变短。</translation>
    </message>
    <message>
        <source>It drops the placeholder %1.</source>
        <translation>它丢掉了占位符 %1。</translation>
    </message>
    <message>
        <source>Round %1 of %2: scoring the edits…</source>
        <translation>第 %1 轮（共 %2 轮）：正在为修改评分…</translation>
    </message>
    <message>
        <source>It passed less.</source>
        <translation>通过得更少。</translation>
    </message>
    <message>
        <source>It passed no more.</source>
        <translation>没有通过更多。</translation>
    </message>
    <message>
        <source>Every practice case fails, so they cannot show what is safe to cut.</source>
        <translation>所有练习用例都未通过，因此无法看出哪些内容可以放心删去。</translation>
    </message>
    <message>
        <source>The model proposed no edit that could be used, so nothing was tested. A larger model may do better.</source>
        <translation>模型没有提出可用的修改，因此没有进行任何测试。更大的模型可能会做得更好。</translation>
    </message>
</context>
<context>
    <name>sw::KeyStore</name>
    <message>
        <source>The API key could not be read from the system keychain (%1). Unlock the keychain, or enter the provider&apos;s key again.</source>
        <translation>无法从系统密钥环读取 API 密钥（%1）。请解锁密钥环，或重新输入服务商的密钥。</translation>
    </message>
    <message>
        <source>No system keychain took the key, so it lasts until you quit. To keep it, unlock a keychain or name an environment variable that holds it. (%1)</source>
        <translation>没有系统密钥环可保存密钥，它只在退出前有效。若要保留，请解锁密钥环，或指定存有密钥的环境变量。（%1）</translation>
    </message>
</context>
<context>
    <name>sw::Library</name>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>The system has run out of file watches, so some changes show only after F5. To allow more, raise fs.inotify.max_user_watches and max_user_instances with sysctl.</source>
        <translation>系统的文件监视名额已用完，部分改动要按 F5 后才会显示。可用 sysctl 调高 fs.inotify.max_user_watches 和 max_user_instances。</translation>
    </message>
</context>
<context>
    <name>sw::LimitedProcess</name>
    <message>
        <source>It cannot be started: %1</source>
        <translation>无法启动：%1</translation>
    </message>
    <message>
        <source>It passed the limit of %1 of output.</source>
        <translation>超过了 %1 的输出上限。</translation>
    </message>
</context>
<context>
    <name>sw::LocalServer</name>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>llama-server was not found. Install llama.cpp, for example with “conda install -c conda-forge llama.cpp”, and put it on the PATH.</source>
        <translation>找不到 llama-server。请安装 llama.cpp（例如“conda install -c conda-forge llama.cpp”），并将其加入 PATH。</translation>
    </message>
    <message>
        <source>The model runs on %1, which is slower here. %2</source>
        <translation>模型在 %1 上运行，在本机上较慢。%2</translation>
    </message>
    <message>
        <source>%1 cannot load the model: %2</source>
        <translation>%1 无法加载模型：%2</translation>
    </message>
    <message>
        <source>%1 ended before the model was ready. It said: %2</source>
        <translation>%1 在模型就绪前退出了。它的输出：%2</translation>
    </message>
</context>
<context>
    <name>sw::McpConnection</name>
    <message>
        <source>It lists more than %1 tools.</source>
        <translation>它列出的工具超过 %1 个。</translation>
    </message>
    <message>
        <source>It speaks the unknown revision “%1” of MCP.</source>
        <translation>它使用未知的 MCP 版本“%1”。</translation>
    </message>
    <message>
        <source>It did not answer within %1 s.</source>
        <translation>它在 %1 秒内没有回答。</translation>
    </message>
</context>
<context>
    <name>sw::McpSearch</name>
    <message>
        <source>The skill asks for MCP servers that were not added: %1.</source>
        <translation>技能需要的这些 MCP 服务器尚未添加：%1。</translation>
    </message>
    <message>
        <source>The MCP server “%1” cannot be used. %2</source>
        <translation>无法使用 MCP 服务器“%1”。%2</translation>
    </message>
</context>
<context>
    <name>sw::McpServers</name>
    <message>
        <source>It could not be read from the system keychain. Unlock the keychain, or add the server again.</source>
        <translation>无法从系统钥匙串读取它。请解锁钥匙串，或重新添加该服务器。</translation>
    </message>
    <message>
        <source>No file given with --mcp has it.</source>
        <translation>--mcp 给出的文件中都没有它。</translation>
    </message>
    <message>
        <source>It has not been added.</source>
        <translation>尚未添加它。</translation>
    </message>
    <message>
        <source>There is already a server called “%1”.</source>
        <translation>已有名为“%1”的服务器。</translation>
    </message>
    <message>
        <source>No system keychain took its secrets, so the server stays as it was. Unlock a keychain, or write them as ${NAME}.</source>
        <translation>没有系统钥匙串能保存它的机密，因此服务器保持原样。请解锁钥匙串，或把机密写作 ${NAME}。</translation>
    </message>
</context>
<context>
    <name>sw::ModelClient</name>
    <message>
        <source>The model refused the skill&apos;s temperature, so none was sent.</source>
        <translation>模型不接受技能指定的温度，因此没有发送温度。</translation>
    </message>
    <message>
        <source>This model has no setting for reasoning, so none was sent.</source>
        <translation>此模型没有推理设置，因此未发送该设置。</translation>
    </message>
    <message>
        <source>This model cannot turn its reasoning off, so it was set to low.</source>
        <translation>此模型无法关闭推理，因此已设为“低”。</translation>
    </message>
    <message>
        <source>Cached input is counted at the full price, since the provider has none for it.</source>
        <translation>服务商未设置缓存输入的价格，因此按全价计算。</translation>
    </message>
    <message>
        <source>The model refused an image that it had read, so it was shown none.</source>
        <translation>模型拒绝了它读取的图片，因此未向它展示图片。</translation>
    </message>
</context>
<context>
    <name>sw::ModelDownload</name>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 sent something other than the model.</source>
        <translation>%1 发来的不是模型。</translation>
    </message>
    <message>
        <source>The download ended early.</source>
        <translation>下载提前结束。</translation>
    </message>
    <message>
        <source>%1 Try again to go on from where it stopped. To use a mirror, set HF_ENDPOINT.</source>
        <translation>%1 重试即可从中断处继续。若要使用镜像，请设置 HF_ENDPOINT。</translation>
    </message>
    <message>
        <source>What arrived does not match the model&apos;s size and checksum, so it was deleted. Try again.</source>
        <translation>下载内容与模型的大小和校验和不符，已删除。请重试。</translation>
    </message>
</context>
<context>
    <name>sw::ModelRelay</name>
    <message>
        <source>A request from the sandbox was not sent. %1</source>
        <translation>沙箱中的一个请求未发送。%1</translation>
    </message>
    <message>
        <source>These parts of a request are unknown, and were not sent: %1.</source>
        <translation>请求的这些部分无法识别，未发送：%1。</translation>
    </message>
    <message>
        <source>%1 sent an empty response.</source>
        <translation>%1 返回了空响应。</translation>
    </message>
</context>
<context>
    <name>sw::Providers</name>
    <message>
        <source>No model is set up yet. Choose one first.</source>
        <translation>尚未设置模型，请先选择一个。</translation>
    </message>
    <message>
        <source>There is no provider named “%1”. The settings have: %2.</source>
        <translation>没有名为“%1”的服务商。设置中有：%2。</translation>
    </message>
    <message>
        <source>Give the provider a name.</source>
        <translation>请为服务商起一个名称。</translation>
    </message>
    <message>
        <source>Another provider is already named “%1”.</source>
        <translation>已有名为“%1”的服务商。</translation>
    </message>
    <message>
        <source>Give the name of a variable, such as OPENAI_API_KEY, and not the key.</source>
        <translation>请填写变量名（如 OPENAI_API_KEY），而不是密钥本身。</translation>
    </message>
    <message>
        <source>Local model</source>
        <translation>本地模型</translation>
    </message>
    <message>
        <source>%1 is not a program.</source>
        <translation>%1 不是程序。</translation>
    </message>
</context>
<context>
    <name>sw::Router</name>
    <message>
        <source>Name the provider&apos;s embedding model.</source>
        <translation>请指定服务商的嵌入模型。</translation>
    </message>
    <message>
        <source>“%1” needs at least two words or phrases, with commas between.</source>
        <translation>“%1”至少需要两个词或短语，用逗号分隔。</translation>
    </message>
    <message>
        <source>Its provider was removed.</source>
        <translation>它的服务商已被移除。</translation>
    </message>
    <message>
        <source>The skills were ranked by words, without the embedding model. %1</source>
        <translation>技能仅按词语排序，未使用嵌入模型。%1</translation>
    </message>
</context>
<context>
    <name>sw::ScriptRun</name>
    <message>
        <source>The input passed the limit of %1 MiB.</source>
        <translation>输入超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>It ran without a sandbox.</source>
        <translation>它未在沙箱中运行。</translation>
    </message>
    <message>
        <source>It ended with the status %1.</source>
        <translation>它以状态 %1 退出。</translation>
    </message>
    <message>
        <source>The skill asks for %1, which was not granted.</source>
        <translation>技能申请了%1，但未获授权。</translation>
    </message>
    <message>
        <source>The script did not see these, which are private or not the skill&apos;s: %1.</source>
        <translation>以下文件是私密的或不属于该技能，脚本看不到它们：%1。</translation>
    </message>
    <message>
        <source>Files that were not kept, being unreadable or past the limit of %1 files and %2 MiB: %L3.</source>
        <translation>有 %L3 个文件因无法读取，或超过 %1 个文件、%2 MiB 的上限而未保留。</translation>
    </message>
    <message>
        <source>The skill needs Python packages.</source>
        <translation>该技能需要 Python 包。</translation>
    </message>
</context>
<context>
    <name>sw::Scripts</name>
    <message>
        <source>The variable %1 is not set.</source>
        <translation>变量 %1 未设置。</translation>
    </message>
    <message>
        <source>%1 holds a provider&apos;s key, which no script gets.</source>
        <translation>%1 存有服务商的密钥，不会交给任何脚本。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>%1 holds your home folder or Skillwright&apos;s own files. Choose a folder with only what the script needs.</source>
        <translation>%1 包含你的主文件夹或 Skillwright 自身的文件。请选择只含脚本所需内容的文件夹。</translation>
    </message>
</context>
<context>
    <name>sw::SemanticScorer</name>
    <message>
        <source>It does not understand Chinese.</source>
        <translation>它不懂中文。</translation>
    </message>
    <message>
        <source>It does not understand English.</source>
        <translation>它不懂英文。</translation>
    </message>
    <message>
        <source>It has yet to read %L1 texts of the library.</source>
        <translation>它还有技能库中的 %L1 段文本没有读完。</translation>
    </message>
</context>
<context>
    <name>sw::ServerSearch</name>
    <message>
        <source>Server on port %1</source>
        <translation>端口 %1 上的服务器</translation>
    </message>
</context>
<context>
    <name>sw::SkillSelection</name>
    <message>
        <source>This model calls no tools here, so it was asked in plain words what to load.</source>
        <translation>此模型在这里不调用工具，因此改用普通提问来确定要加载什么。</translation>
    </message>
    <message>
        <source>No skill matched, so the fallback was used.</source>
        <translation>没有匹配的技能，已使用兜底技能。</translation>
    </message>
    <message>
        <source>The fallback skill cannot be loaded. %1</source>
        <translation>无法加载兜底技能。%1</translation>
    </message>
    <message>
        <source>The model&apos;s reply was empty, so its choice is unknown.</source>
        <translation>模型的回复为空，无法得知它的选择。</translation>
    </message>
    <message>
        <source>The reply was cut off before it named a skill or none.</source>
        <translation>回复在说出选择之前就被截断了。</translation>
    </message>
    <message>
        <source>This model calls no tools here, so it was told to write its calls as text.</source>
        <translation>该模型在此不调用工具，因此已让它以文本形式写出调用。</translation>
    </message>
</context>
<context>
    <name>sw::StepRun</name>
    <message>
        <source>Insufficient. The script lacks: %1</source>
        <translation>信息不足。脚本缺少：%1</translation>
    </message>
</context>
<context>
    <name>sw::Supervisor</name>
    <message>
        <source>It passed the limit of %L1 s.</source>
        <translation>它超过了 %L1 秒的时限。</translation>
    </message>
    <message>
        <source>%1 Attempt %2 of %3 follows.</source>
        <translation>%1 即将进行第 %2 次尝试（共 %3 次）。</translation>
    </message>
</context>
<context>
    <name>sw::TrialRun</name>
    <message>
        <source>A skill&apos;s files changed during the run, so it was stopped.</source>
        <translation>技能的文件在运行期间发生了变化，运行已停止。</translation>
    </message>
    <message>
        <source>An answer is missing.</source>
        <translation>缺少一个回答。</translation>
    </message>
    <message>
        <source>A script was not allowed to run, so the evaluation was stopped: its answers would say nothing of the skill.</source>
        <translation>有脚本未获准运行，评测已停止：这样的回答说明不了技能的好坏。</translation>
    </message>
</context>
<context>
    <name>sw::TriggerTest</name>
    <message>
        <source>No skill has trigger cases yet.</source>
        <translation>还没有技能带有触发用例。</translation>
    </message>
</context>
<context>
    <name>sw::WorkSession</name>
    <message>
        <source>The earlier work folder was removed to make room, so this is a new one.</source>
        <translation>为腾出空间，之前的工作文件夹已被删除，这是一个新的工作文件夹。</translation>
    </message>
    <message>
        <source>The work folder was put back as it was at the start of this turn.</source>
        <translation>工作文件夹已恢复到本轮开始时的状态。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>A case&apos;s set-up runs only in the sandbox. %1</source>
        <translation>用例的准备命令只能在沙箱中运行。%1</translation>
    </message>
    <message>
        <source>The case&apos;s set-up failed. %1</source>
        <translation>用例的准备命令失败。%1</translation>
    </message>
</context>
<context>
    <name>sw::WorkingRun</name>
    <message>
        <source>The files were not collected, but are still in the work folder. %1</source>
        <translation>文件未能收集，但仍在工作文件夹中。%1</translation>
    </message>
    <message>
        <source>Files that are only in the work folder, being past the limit of %1 files and %2 MiB: %L3.</source>
        <translation>因超出 %1 个文件和 %2 MiB 的上限而只留在工作文件夹中的文件：%L3 个。</translation>
    </message>
</context>
<context>
    <name>sw::ui::AgentChoice</name>
    <message>
        <source>What runs the skills</source>
        <translation>由谁运行技能</translation>
    </message>
    <message>
        <source>MCP Servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>In Skillwright&apos;s own agent</source>
        <translation>在 Skillwright 自带的智能体中</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>在 %1 中</translation>
    </message>
    <message>
        <source>Add or Change Servers…</source>
        <translation>添加或修改服务器…</translation>
    </message>
    <message>
        <source>No MCP servers</source>
        <translation>不用 MCP 服务器</translation>
    </message>
</context>
<context>
    <name>sw::ui::AnswerView</name>
    <message>
        <source>The %L1 oldest messages were left out, to fit the history budget.</source>
        <translation>为符合历史预算，最早的 %L1 条消息已略去。</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看详情</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>%1 This answer is not stored. %2</source>
        <translation>%1 此回答未保存。%2</translation>
    </message>
    <message>
        <source>This answer is not complete. The cause is shown after the vote.</source>
        <translation>此回答不完整。原因将在投票后显示。</translation>
    </message>
    <message>
        <source>Save as a Test Case…</source>
        <translation>保存为测试用例…</translation>
    </message>
    <message>
        <source>It Worked in Practice</source>
        <translation>实际使用中有效</translation>
    </message>
    <message>
        <source>It Failed in Practice</source>
        <translation>实际使用中无效</translation>
    </message>
    <message>
        <source>%1 · draft</source>
        <translation>%1 · 草稿</translation>
    </message>
    <message>
        <source>about %L1 tokens saved</source>
        <translation>节省约 %L1 个 token</translation>
    </message>
    <message>
        <source>worked in practice</source>
        <translation>实际有效</translation>
    </message>
    <message>
        <source>failed in practice</source>
        <translation>实际无效</translation>
    </message>
    <message>
        <source>at fault: %1</source>
        <translation>问题出在：%1</translation>
    </message>
    <message>
        <source>Answer with %1</source>
        <translation>用 %1 回答</translation>
    </message>
    <message>
        <source>Deleted in the work folder: %1</source>
        <translation>已在工作文件夹中删除：%1</translation>
    </message>
    <message>
        <source>Review changes…</source>
        <translation>查看改动…</translation>
    </message>
    <message>
        <source>Save the Work Folder…</source>
        <translation>保存工作文件夹…</translation>
    </message>
    <message>
        <source>Save the Work Folder</source>
        <translation>保存工作文件夹</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>已保存到 %1。</translation>
    </message>
    <message>
        <source>Tell the Assistant What Was Wrong…</source>
        <translation>告诉助手哪里不对…</translation>
    </message>
    <message>
        <source>Make a Skill from This Conversation…</source>
        <translation>根据此对话创建技能…</translation>
    </message>
</context>
<context>
    <name>sw::ui::ArmColumn</name>
    <message>
        <source>Pending</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%1, repeat %2: %3</source>
        <translation>%1，第 %2 次：%3</translation>
    </message>
    <message>
        <source>It failed in %1.</source>
        <translation>问题出在%1。</translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation>改判</translation>
    </message>
    <message>
        <source>Count as Passed</source>
        <translation>算作通过</translation>
    </message>
    <message>
        <source>Count as Failed</source>
        <translation>算作失败</translation>
    </message>
    <message>
        <source>Take the Original Grade</source>
        <translation>采用原评分</translation>
    </message>
    <message>
        <source>Judge: %1</source>
        <translation>评审：%1</translation>
    </message>
    <message>
        <source>Does not count toward the difference.</source>
        <translation>不计入差异。</translation>
    </message>
    <message>
        <source>You overruled “%1”.</source>
        <translation>你改判了“%1”。</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>That work folder was removed to make room.</source>
        <translation>该工作文件夹已被清理以腾出空间。</translation>
    </message>
    <message>
        <source>No file manager could be started. The folder is %1.</source>
        <translation>无法启动文件管理器。文件夹位于 %1。</translation>
    </message>
    <message>
        <source>Inspect the judge</source>
        <translation>查看评审详情</translation>
    </message>
    <message>
        <source>Judgement %1</source>
        <translation>第 %1 次评审</translation>
    </message>
</context>
<context>
    <name>sw::ui::ArmsBar</name>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No Skill</source>
        <translation>无技能</translation>
    </message>
    <message>
        <source>The Saved Version</source>
        <translation>已保存的版本</translation>
    </message>
    <message>
        <source>Another Setup…</source>
        <translation>其他方案…</translation>
    </message>
    <message>
        <source>From a Setup File…</source>
        <translation>来自方案文件…</translation>
    </message>
    <message>
        <source>Judge, routing and budget</source>
        <translation>评审、路由和预算</translation>
    </message>
    <message>
        <source>The Last Commit</source>
        <translation>最近一次提交</translation>
    </message>
    <message>
        <source>Another Commit…</source>
        <translation>其他提交…</translation>
    </message>
</context>
<context>
    <name>sw::ui::AssistantPane</name>
    <message>
        <source>Ask for a change</source>
        <translation>提出修改</translation>
    </message>
    <message>
        <source>Say what the skill should do differently, or select a passage first. Each change waits for you to accept it.</source>
        <translation>说明技能应当怎样改，或先选中一段文字。每处修改都要等你接受。</translation>
    </message>
    <message>
        <source>Message to the assistant</source>
        <translation>给助手的消息</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>What should change?</source>
        <translation>要改什么？</translation>
    </message>
    <message>
        <source>Give it a document to learn from</source>
        <translation>给它一份参考文档</translation>
    </message>
    <message>
        <source>Choose a Document</source>
        <translation>选择文档</translation>
    </message>
    <message>
        <source>The conversation goes with your message.</source>
        <translation>对话会随你的消息一起发送。</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>新建对话</translation>
    </message>
    <message>
        <source>The assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>Inspect Last Answer</source>
        <translation>检查上一个回答</translation>
    </message>
    <message>
        <source>Read or Replace Its Instructions</source>
        <translation>查看或替换它的指令</translation>
    </message>
    <message>
        <source>%1 goes with your message.</source>
        <translation>%1 会随你的消息一起发送。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Open a skill first, or make one with File ▸ New Skill.</source>
        <translation>请先打开一个技能，或用“文件 ▸ 新建技能”创建。</translation>
    </message>
    <message>
        <source>The skill is as it was. %1</source>
        <translation>技能保持原样。%1</translation>
    </message>
    <message>
        <source>It changed no file. If it should have, try a larger model: small ones often fail to use their tools.</source>
        <translation>它没有修改任何文件。如果本该修改，请换用更大的模型：小模型常常不会使用工具。</translation>
    </message>
</context>
<context>
    <name>sw::ui::AttachmentBar</name>
    <message>
        <source>Attach a Text File or an Image</source>
        <translation>附加文本文件或图片</translation>
    </message>
    <message>
        <source>Pasted image.png</source>
        <translation>粘贴的图片.png</translation>
    </message>
</context>
<context>
    <name>sw::ui::CaseDialog</name>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>What a user sends</source>
        <translation>用户发送的内容</translation>
    </message>
    <message>
        <source>Optional. A judge compares the answer with it.</source>
        <translation>可选。评审模型会把回答与它比较。</translation>
    </message>
    <message>
        <source>For a judge, one on each line: Names the empty list</source>
        <translation>供评审模型使用，每行一条，如：指出了空列表</translation>
    </message>
    <message>
        <source>One on each line, such as tone: formal</source>
        <translation>每行一条，如 tone: formal</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as a Test Case of %1</source>
        <translation>保存为 %1 的测试用例</translation>
    </message>
    <message>
        <source>Discard your changes to this case?</source>
        <translation>放弃对此用例的修改？</translation>
    </message>
    <message>
        <source>They have not been saved.</source>
        <translation>这些修改尚未保存。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>One on each line, such as contains: total, or regex, ignore_case, negate: ^sorry</source>
        <translation>每行一条，如 contains: 合计，或 regex, ignore_case, negate: ^抱歉</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>准备命令</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Sent one after another, in the same conversation. The checks and expectations on the first tab apply at the end.</source>
        <translation>在同一对话中依次发送。第一个标签页中的检查项和期望在最后才应用。</translation>
    </message>
    <message>
        <source>+ Follow-up</source>
        <translation>+ 追问</translation>
    </message>
    <message>
        <source>They answer in place of outside programs and MCP tools, so that the case runs offline. The first that matches a call answers it.</source>
        <translation>替身代替外部程序和 MCP 工具作答，使用例可以离线运行。每次调用由第一个匹配的替身作答。</translation>
    </message>
    <message>
        <source>+ Program</source>
        <translation>+ 程序</translation>
    </message>
    <message>
        <source>+ MCP tool</source>
        <translation>+ MCP 工具</translation>
    </message>
    <message>
        <source>On each line a file or a folder, such as evals/files/a.csv</source>
        <translation>每行一个文件或文件夹，例如 evals/files/a.csv</translation>
    </message>
    <message>
        <source>Such as git init -q &amp;&amp; git add -A</source>
        <translation>例如 git init -q &amp;&amp; git add -A</translation>
    </message>
    <message>
        <source>Each answer gets a fresh work folder, with the files of the first tab and those that you write here.</source>
        <translation>每个回答都有全新的工作文件夹，其中有第一个标签页所列的文件和你在此写下的文件。</translation>
    </message>
    <message>
        <source>+ File</source>
        <translation>+ 文件</translation>
    </message>
    <message>
        <source>A shell command that then prepares the folder, in the sandbox and without the network.</source>
        <translation>随后用来准备文件夹的 shell 命令，在沙箱中运行，不能联网。</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>追问</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>替身</translation>
    </message>
</context>
<context>
    <name>sw::ui::CaseModel</name>
    <message>
        <source>%1 had changed on disk, so nothing was written. The table now shows it as it is.</source>
        <translation>%1 在磁盘上已被修改，因此没有写入。表格现在显示的是它的最新内容。</translation>
    </message>
    <message>
        <source>This case is read from %1, so change it there.</source>
        <translation>此用例读取自 %1，请在那里修改。</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>sw::ui::CasesPane</name>
    <message>
        <source>No test cases yet</source>
        <translation>还没有测试用例</translation>
    </message>
    <message>
        <source>+ Case</source>
        <translation>+ 用例</translation>
    </message>
    <message>
        <source>Paste rows</source>
        <translation>粘贴行</translation>
    </message>
    <message>
        <source>From examples</source>
        <translation>来自示例</translation>
    </message>
    <message>
        <source>Draft with a model</source>
        <translation>用模型起草</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Correct it…</source>
        <translation>修正…</translation>
    </message>
    <message>
        <source>&amp;New Test Case…</source>
        <translation>新建测试用例(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Paste Cases from a Spreadsheet</source>
        <translation>从电子表格粘贴用例(&amp;P)</translation>
    </message>
    <message>
        <source>Take Cases from the E&amp;xamples</source>
        <translation>从示例生成用例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Draft Cases with a Model</source>
        <translation>用模型起草用例(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit Case…</source>
        <translation>编辑用例(&amp;E)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve Cases</source>
        <translation>移除用例(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Undo Change to Cases</source>
        <translation>撤销对用例的修改(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Copy Cases for a Spreadsheet</source>
        <translation>复制用例到电子表格(&amp;C)</translation>
    </message>
    <message>
        <source>New Test Case</source>
        <translation>新建测试用例</translation>
    </message>
    <message>
        <source>Test Case</source>
        <translation>测试用例</translation>
    </message>
    <message>
        <source>One case was added.</source>
        <translation>已添加 1 个用例。</translation>
    </message>
    <message>
        <source>%L1 cases were added.</source>
        <translation>已添加 %L1 个用例。</translation>
    </message>
    <message>
        <source>Every example is a case already.</source>
        <translation>每个示例都已是用例。</translation>
    </message>
    <message>
        <source>This skill has no examples.</source>
        <translation>此技能没有示例。</translation>
    </message>
    <message>
        <source>%1 is drafting cases…</source>
        <translation>%1 正在起草用例…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Drafted Cases</source>
        <translation>起草的用例</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>A model wrote these. Keep those that are fair and that you would judge the same way.</source>
        <translation>这些由模型写成。请保留那些合理、且你也会同样评判的用例。</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>This skill is bundled. Changing a case saves your own copy of it.</source>
        <translation>这是内置技能。修改用例会保存一份你自己的副本。</translation>
    </message>
    <message>
        <source>A case is a message and what a good answer must do. A verdict on other requests takes six at least, and twenty give a useful interval.</source>
        <translation>用例由一条消息和对好回答的要求组成。要对其他请求得出结论，至少需要六个；二十个可得到有用的置信区间。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>I&amp;mport Cases…</source>
        <translation>导入用例(&amp;M)…</translation>
    </message>
    <message>
        <source>Import Cases</source>
        <translation>导入用例</translation>
    </message>
    <message>
        <source>Cases (*.yaml *.yml *.json *.jsonl)</source>
        <translation>用例 (*.yaml *.yml *.json *.jsonl)</translation>
    </message>
    <message>
        <source>Save or discard the changes to the file of cases first.</source>
        <translation>请先保存或放弃对用例文件的更改。</translation>
    </message>
    <message>
        <source>Cases added: %L1.</source>
        <translation>已添加 %L1 个用例。</translation>
    </message>
</context>
<context>
    <name>sw::ui::CatalogPane</name>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>The model&apos;s context</source>
        <translation>模型的上下文</translation>
    </message>
    <message>
        <source>What the model is told</source>
        <translation>模型看到的内容</translation>
    </message>
    <message>
        <source>With its own model</source>
        <translation>使用它自己的模型</translation>
    </message>
    <message>
        <source>With a context of %L1</source>
        <translation>上下文为 %L1</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>技能清单</translation>
    </message>
    <message>
        <source>A client has a budget for the list of skills that it gives its model.</source>
        <translation>客户端交给模型的技能列表有长度预算。</translation>
    </message>
    <message>
        <source>Select a skill to read all that the model is told of it.</source>
        <translation>选择一个技能，查看模型得知的全部内容。</translation>
    </message>
</context>
<context>
    <name>sw::ui::ChangesView</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>There is no difference.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>%1, new</source>
        <translation>%1，新增</translation>
    </message>
    <message>
        <source>%1, removed</source>
        <translation>%1，已移除</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（%2 / %3）</translation>
    </message>
    <message>
        <source>This is not text. %1: %2. %3: %4.</source>
        <translation>这不是文本。%1：%2。%3：%4。</translation>
    </message>
    <message>
        <source>No text differs: only line ends, the encoding, or whether it exists or can be run.</source>
        <translation>文本没有差异：不同的只是换行符、编码、是否存在或是否可执行。</translation>
    </message>
</context>
<context>
    <name>sw::ui::ChatPane</name>
    <message>
        <source>Channel</source>
        <translation>频道</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Try your skill</source>
        <translation>试试你的技能</translation>
    </message>
    <message>
        <source>Send a message below. The chat uses your draft, so there is no need to save first.</source>
        <translation>在下方发送消息。聊天使用你的草稿，无需先保存。</translation>
    </message>
    <message>
        <source>&amp;New Conversation</source>
        <translation>新建对话(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>S&amp;top Answer</source>
        <translation>停止回答(&amp;T)</translation>
    </message>
    <message>
        <source>Attach a &amp;File…</source>
        <translation>添加附件(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>重试(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Edit Last Message</source>
        <translation>编辑上一条消息(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Inspect Last Answer</source>
        <translation>查看上一个回答的详情(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Save It as a Test Case…</source>
        <translation>将回答存为测试用例…</translation>
    </message>
    <message>
        <source>Its Earlier Version</source>
        <translation>上一版回答</translation>
    </message>
    <message>
        <source>Its Later Version</source>
        <translation>下一版回答</translation>
    </message>
    <message>
        <source>Copy Its Code</source>
        <translation>复制回答中的代码</translation>
    </message>
    <message>
        <source>&amp;Compare This Message</source>
        <translation>对比这条消息(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Add Skill to Chat…</source>
        <translation>向聊天添加技能(&amp;A)…</translation>
    </message>
    <message>
        <source>Chat &amp;Setup…</source>
        <translation>聊天方案(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Choose &amp;Model…</source>
        <translation>选择模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>This conversation</source>
        <translation>此对话</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>新建对话</translation>
    </message>
    <message>
        <source>Open or search conversations</source>
        <translation>打开或搜索对话</translation>
    </message>
    <message>
        <source>Load others on demand</source>
        <translation>按需加载其他技能</translation>
    </message>
    <message>
        <source>Attach a text file or an image</source>
        <translation>附加文本文件或图片</translation>
    </message>
    <message>
        <source>Setup…</source>
        <translation>方案…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>The model gets the names and descriptions of the library&apos;s other skills, and loads those that it needs</source>
        <translation>模型会得到技能库中其他技能的名称和描述，并加载它需要的技能</translation>
    </message>
    <message>
        <source>The order and values of the skills, sampling, the history budget, and a base prompt</source>
        <translation>技能的顺序和参数值、采样、历史预算，以及基础提示词</translation>
    </message>
    <message>
        <source>Take this message and Setup to the Compare page</source>
        <translation>把这条消息和方案带到对比页</translation>
    </message>
    <message>
        <source>The last answer has no such version.</source>
        <translation>上一个回答没有这个版本。</translation>
    </message>
    <message>
        <source>The last answer has no code block.</source>
        <translation>上一个回答没有代码块。</translation>
    </message>
    <message>
        <source>Set values…</source>
        <translation>设置参数值…</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>聊天</translation>
    </message>
</context>
<context>
    <name>sw::ui::CheckDialog</name>
    <message>
        <source>A file contains “…”</source>
        <translation>文件包含“…”</translation>
    </message>
    <message>
        <source>A command succeeds</source>
        <translation>命令执行成功</translation>
    </message>
    <message>
        <source>Such as report.xlsx, or out/*.png</source>
        <translation>例如 report.xlsx 或 out/*.png</translation>
    </message>
    <message>
        <source>Runs in the finished folder, such as python3 /evals/check.py</source>
        <translation>在完成后的文件夹中运行，例如 python3 /evals/check.py</translation>
    </message>
    <message>
        <source>Such as Bash, Edit, or the name of a stand-in</source>
        <translation>例如 Bash、Edit 或替身的名称</translation>
    </message>
    <message>
        <source>Such as Read, Edit, Bash</source>
        <translation>例如 Read, Edit, Bash</translation>
    </message>
    <message>
        <source>Such as scripts/report.py</source>
        <translation>例如 scripts/report.py</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>New Check</source>
        <translation>新建检查项</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>所在文件</translation>
    </message>
    <message>
        <source>Such as report.csv</source>
        <translation>例如 report.csv</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>Optional. A pattern on the call&apos;s arguments</source>
        <translation>可选。匹配调用参数的正则表达式</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Any number of times</source>
        <translation>不限次数</translation>
    </message>
    <message>
        <source>Ignore case</source>
        <translation>忽略大小写</translation>
    </message>
    <message>
        <source>Pass if this is not so</source>
        <translation>不满足时才通过</translation>
    </message>
    <message>
        <source>Only an arm with the skill can pass</source>
        <translation>只有带技能的一组才可能通过</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>+ Check</source>
        <translation>+ 检查项</translation>
    </message>
    <message>
        <source>With Options…</source>
        <translation>带选项的检查…</translation>
    </message>
    <message>
        <source>A file exists</source>
        <translation>某个文件存在</translation>
    </message>
    <message>
        <source>Matches a regular expression</source>
        <translation>匹配正则表达式</translation>
    </message>
</context>
<context>
    <name>sw::ui::ChecklistDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>sw::ui::ChooserBar</name>
    <message>
        <source>The model chooses</source>
        <translation>由模型选择</translation>
    </message>
    <message>
        <source>Otherwise the best of the ranking is taken, and no chat model is asked</source>
        <translation>否则取排名第一的技能，不询问聊天模型</translation>
    </message>
    <message>
        <source>Run by ranking</source>
        <translation>按排名运行</translation>
    </message>
    <message>
        <source>Use the ranking alone</source>
        <translation>只使用排名</translation>
    </message>
    <message>
        <source>How the skills are offered</source>
        <translation>如何提供技能</translation>
    </message>
    <message>
        <source>from our shortlist</source>
        <translation>从我们的候选列表</translation>
    </message>
    <message>
        <source>from %1&apos;s catalog</source>
        <translation>从 %1 的目录</translation>
    </message>
    <message>
        <source>inside %1</source>
        <translation>在 %1 中</translation>
    </message>
</context>
<context>
    <name>sw::ui::ClientsDialog</name>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>A client runs in the sandbox, and answers through one of your providers. Its own login, settings and skills are not used.</source>
        <translation>客户端在沙箱中运行，通过你的某个提供方回答。不会使用它自己的登录、设置和技能。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Clients…</source>
        <translation>客户端…</translation>
    </message>
    <message>
        <source>Choose the program…</source>
        <translation>选择程序…</translation>
    </message>
    <message>
        <source>Use the PATH</source>
        <translation>使用 PATH</translation>
    </message>
    <message>
        <source>Not found. Install it with “%1”.</source>
        <translation>未找到。请用“%1”安装。</translation>
    </message>
</context>
<context>
    <name>sw::ui::ColumnFilesView</name>
    <message>
        <source>No file like %1</source>
        <translation>没有类似 %1 的文件</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>另有 %L1 项</translation>
    </message>
</context>
<context>
    <name>sw::ui::ColumnMenus</name>
    <message>
        <source>No Skill</source>
        <translation>无技能</translation>
    </message>
    <message>
        <source>%1, as Saved</source>
        <translation>%1（已保存的版本）</translation>
    </message>
    <message>
        <source>%1, with Its Draft</source>
        <translation>%1（含草稿）</translation>
    </message>
    <message>
        <source>The Chat&apos;s Setup</source>
        <translation>聊天的方案</translation>
    </message>
    <message>
        <source>A Flow…</source>
        <translation>流程…</translation>
    </message>
    <message>
        <source>Search flows</source>
        <translation>搜索流程</translation>
    </message>
    <message>
        <source>From a Setup File…</source>
        <translation>来自方案文件…</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>模型…</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>遍历</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>With commas between them, or as a JSON array.</source>
        <translation>用逗号分隔，或写成 JSON 数组。</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1 的取值</translation>
    </message>
    <message>
        <source>Sweep Models</source>
        <translation>遍历模型</translation>
    </message>
    <message>
        <source>Each gets a column with the open skill, and one without. A provider&apos;s connection test lists its models.</source>
        <translation>每个模型各有两列：一列使用当前技能，一列不使用。提供商的连接测试会列出其模型。</translation>
    </message>
    <message>
        <source>%1, in a Commit…</source>
        <translation>%1，某次提交中的版本…</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，在 %2 中</translation>
    </message>
</context>
<context>
    <name>sw::ui::CommitDialog</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>提交说明</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Commit “%1”</source>
        <translation>提交“%1”</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Only the ticked files go in, and whatever else you have staged stays so. The repository&apos;s hooks run, as for any commit.</source>
        <translation>只提交勾选的文件，你暂存的其他内容保持不变。仓库的钩子会像平常提交时一样运行。</translation>
    </message>
    <message>
        <source>Committing…</source>
        <translation>正在提交…</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>private</source>
        <translation>私密</translation>
    </message>
    <message>
        <source>Commit to %1</source>
        <translation>提交到 %1</translation>
    </message>
    <message>
        <source>Nothing of this skill has changed since the last commit.</source>
        <translation>自上次提交以来，此技能没有改动。</translation>
    </message>
</context>
<context>
    <name>sw::ui::CompareColumn</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Remove this column</source>
        <translation>移除此列</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Save Setup as YAML…</source>
        <translation>将方案保存为 YAML…</translation>
    </message>
    <message>
        <source>Mark Differences from This</source>
        <translation>以此列为准标出差异</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>回答 %1</translation>
    </message>
    <message>
        <source>edited since this answer</source>
        <translation>回答后技能已修改</translation>
    </message>
    <message>
        <source>best in %L1 of %L2</source>
        <translation>最佳 %L1/%L2</translation>
    </message>
    <message>
        <source>The answers appear together, once all are in.</source>
        <translation>所有回答完成后会一起显示。</translation>
    </message>
    <message>
        <source>This could not be run. The cause is shown after the vote.</source>
        <translation>无法运行。原因将在投票后显示。</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>%1 of words as in the reference</source>
        <translation>%1 的词与参照相同</translation>
    </message>
    <message>
        <source>%1 alike between its repeats</source>
        <translation>各次重复的相似度为 %1</translation>
    </message>
    <message>
        <source>✓ Best</source>
        <translation>✓ 最佳</translation>
    </message>
    <message>
        <source>Save Setup</source>
        <translation>保存方案</translation>
    </message>
    <message>
        <source>Setups (*.yaml)</source>
        <translation>方案 (*.yaml)</translation>
    </message>
    <message>
        <source>Still working…</source>
        <translation>仍在处理…</translation>
    </message>
    <message>
        <source>This answer is not complete. The cause is shown after the vote.</source>
        <translation>此回答不完整。原因将在投票后显示。</translation>
    </message>
    <message>
        <source>%1 of words alike between its repeats</source>
        <translation>各次重复之间有 %1 的词相同</translation>
    </message>
    <message>
        <source>No complete answer. See Steps</source>
        <translation>没有完整的回答，详见“步骤”</translation>
    </message>
</context>
<context>
    <name>sw::ui::ComparePage</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>追问</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>全部停止</translation>
    </message>
    <message>
        <source>+ Column</source>
        <translation>+ 列</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>遍历</translation>
    </message>
    <message>
        <source>Mark differences</source>
        <translation>标出差异</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>盲评</translation>
    </message>
    <message>
        <source>Write one message and run it. Every column answers at the same time.</source>
        <translation>写一条消息并运行，各列会同时回答。</translation>
    </message>
    <message>
        <source>Follow up in every column</source>
        <translation>在每一列中追问</translation>
    </message>
    <message>
        <source>Follow up</source>
        <translation>追问</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 of %2 still writing</source>
        <translation>%2 个回答中还有 %1 个在生成</translation>
    </message>
    <message>
        <source>Vote to see which is which</source>
        <translation>投票后揭晓各列身份</translation>
    </message>
    <message>
        <source>Voted a tie</source>
        <translation>已投平局</translation>
    </message>
    <message>
        <source>&amp;Run All Columns</source>
        <translation>运行所有列(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;Stop All Columns</source>
        <translation>停止所有列(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+.</source>
        <translation>Ctrl+Shift+.</translation>
    </message>
    <message>
        <source>Vote a &amp;Tie</source>
        <translation>投平局(&amp;T)</translation>
    </message>
    <message>
        <source>Open an &amp;Earlier Comparison…</source>
        <translation>打开之前的对比(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete Comparison…</source>
        <translation>删除对比(&amp;D)…</translation>
    </message>
    <message>
        <source>Start from the &amp;Open Skill</source>
        <translation>从当前技能开始(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Add Column…</source>
        <translation>添加列(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Column from a Setup &amp;File…</source>
        <translation>从方案文件添加列(&amp;F)…</translation>
    </message>
    <message>
        <source>Export Comparison as &amp;Markdown…</source>
        <translation>将对比导出为 Markdown(&amp;M)…</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Export Comparison as &amp;HTML…</source>
        <translation>将对比导出为 HTML(&amp;H)…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>S&amp;weep Values or Models…</source>
        <translation>遍历参数值或模型(&amp;W)…</translation>
    </message>
    <message>
        <source>Mark D&amp;ifferences</source>
        <translation>标出差异(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Blind</source>
        <translation>盲评(&amp;B)</translation>
    </message>
    <message>
        <source>Scroll To&amp;gether</source>
        <translation>同步滚动(&amp;G)</translation>
    </message>
    <message>
        <source>This comparison</source>
        <translation>此对比</translation>
    </message>
    <message>
        <source>A column for each value of a parameter, or for each of some models</source>
        <translation>参数的每个取值或每个模型各占一列</translation>
    </message>
    <message>
        <source>Shuffle the columns, and hide which is which until you vote</source>
        <translation>打乱各列，投票前隐藏其身份</translation>
    </message>
    <message>
        <source>Start from the open skill</source>
        <translation>从当前技能开始</translation>
    </message>
    <message>
        <source>Open an earlier comparison</source>
        <translation>打开之前的对比</translation>
    </message>
    <message>
        <source>Your latest change is not among the columns, because there is room for %1.</source>
        <translation>最多只能有 %1 列，你最新的修改不在其中。</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>A comparison has at most %1 columns.</source>
        <translation>一次对比最多有 %1 列。</translation>
    </message>
    <message>
        <source>Write a message first.</source>
        <translation>请先写一条消息。</translation>
    </message>
    <message>
        <source>No model is set up yet.</source>
        <translation>尚未设置模型。</translation>
    </message>
    <message>
        <source>Search comparisons</source>
        <translation>搜索对比</translation>
    </message>
    <message>
        <source>Export the Comparison</source>
        <translation>导出对比</translation>
    </message>
    <message>
        <source>Delete this comparison?</source>
        <translation>删除此对比？</translation>
    </message>
    <message>
        <source>Its answers and its vote cannot be brought back.</source>
        <translation>其中的回答和投票将无法恢复。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>&amp;Vote for the Best…</source>
        <translation>投票选出最佳(&amp;V)…</translation>
    </message>
    <message>
        <source>Choose the best answer</source>
        <translation>选择最佳回答</translation>
    </message>
    <message>
        <source>Attach a text file or an image</source>
        <translation>附加文本文件或图片</translation>
    </message>
    <message>
        <source>Atta&amp;ch a File…</source>
        <translation>添加附件(&amp;C)…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>What the columns show</source>
        <translation>各列显示的内容</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
</context>
<context>
    <name>sw::ui::ComparedFiles</name>
    <message>
        <source>The files cannot be compared. %1</source>
        <translation>无法比较这些文件。%1</translation>
    </message>
    <message>
        <source>Comparing the files…</source>
        <translation>正在比较文件…</translation>
    </message>
</context>
<context>
    <name>sw::ui::CompletionList</name>
    <message>
        <source>Completions</source>
        <translation>补全</translation>
    </message>
</context>
<context>
    <name>sw::ui::Composer</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Message, or / for a skill. Shift+Enter adds a line.</source>
        <translation>输入消息，或用 / 调用技能。Shift+Enter 换行。</translation>
    </message>
    <message>
        <source>You are editing an earlier message. Its old version stays, with what followed it.</source>
        <translation>你正在编辑之前的消息。旧版本及其后续内容会保留。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>sw::ui::ConflictView</name>
    <message>
        <source>The file on disk</source>
        <translation>磁盘上的文件</translation>
    </message>
    <message>
        <source>ON DISK NOW · marked where it differs from yours</source>
        <translation>磁盘上的现状 · 已标出与你的版本不同之处</translation>
    </message>
</context>
<context>
    <name>sw::ui::ConfusionModel</name>
    <message>
        <source>For %1, taken by %2</source>
        <translation>应为 %1，被 %2 抢走</translation>
    </message>
    <message>
        <source>no skill</source>
        <translation>无技能</translation>
    </message>
</context>
<context>
    <name>sw::ui::ConsentDialog</name>
    <message>
        <source>Run a Script</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>The model wants to run %1 of “%2”</source>
        <translation>模型想运行“%2”的 %1</translation>
    </message>
    <message>
        <source>Run %1 of “%2”?</source>
        <translation>运行“%2”的 %1？</translation>
    </message>
    <message>
        <source>It runs in a sandbox, and sees only the skill&apos;s files and what is attached. Your answer holds until the skill&apos;s files change.</source>
        <translation>它在沙箱中运行，只能看到技能的文件和附件。在技能的文件改变之前，你的决定一直有效。</translation>
    </message>
    <message>
        <source>The skill has changed since you last agreed.</source>
        <translation>自你上次同意以来，技能已有变化。</translation>
    </message>
    <message>
        <source>Don&apos;t run</source>
        <translation>不运行</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Run once without a sandbox</source>
        <translation>不用沙箱运行一次</translation>
    </message>
    <message>
        <source>%1 Without one, this script can read, change and send anything that you can, whatever is ticked below.</source>
        <translation>%1 没有沙箱时，无论下面勾选了什么，此脚本都能读取、修改和发送你能访问的一切。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A script can use the skill&apos;s other scripts</source>
        <translation>脚本可以使用技能的其他脚本</translation>
    </message>
    <message>
        <source>This cannot be shown. %1</source>
        <translation>无法显示。%1</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>ARGUMENTS</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>The network, with the servers on this computer</source>
        <translation>网络，包括这台电脑上的服务器</translation>
    </message>
    <message>
        <source>The variable %1</source>
        <translation>变量 %1</translation>
    </message>
    <message>
        <source>It may change that folder</source>
        <translation>允许修改该文件夹</translation>
    </message>
    <message>
        <source>Choose a Folder for the Script</source>
        <translation>为脚本选择文件夹</translation>
    </message>
    <message>
        <source>THE SKILL ASKS FOR</source>
        <translation>技能申请的权限</translation>
    </message>
    <message>
        <source>It gets only what you tick, and may fail without the rest.</source>
        <translation>它只会得到你勾选的权限，缺少其余权限时可能失败。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Take back %1</source>
        <translation>收回 %1</translation>
    </message>
    <message>
        <source>Run a Command</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>The model wants to run a command</source>
        <translation>模型想要运行一条命令</translation>
    </message>
    <message>
        <source>“%1” asks for more than its work folder. What you tick holds for all the model&apos;s commands, until the skill&apos;s files change.</source>
        <translation>“%1”请求工作文件夹之外的权限。你勾选的内容适用于模型的所有命令，直到该技能的文件发生变化。</translation>
    </message>
</context>
<context>
    <name>sw::ui::ConsentQueue</name>
    <message>
        <source>Make its environment from the Skill menu.</source>
        <translation>请从“技能”菜单创建它的环境。</translation>
    </message>
</context>
<context>
    <name>sw::ui::ConversationActions</name>
    <message>
        <source>&amp;Open or Search Conversations…</source>
        <translation>打开或搜索对话(&amp;O)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Rename Conversation…</source>
        <translation>重命名对话…</translation>
    </message>
    <message>
        <source>Export as Markdown…</source>
        <translation>导出为 Markdown…</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>导出为 JSON…</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>&amp;Delete Conversation…</source>
        <translation>删除对话(&amp;D)…</translation>
    </message>
    <message>
        <source>Switch C&amp;hannel…</source>
        <translation>切换频道(&amp;H)…</translation>
    </message>
    <message>
        <source>New Channel…</source>
        <translation>新建频道…</translation>
    </message>
    <message>
        <source>Rename Channel…</source>
        <translation>重命名频道…</translation>
    </message>
    <message>
        <source>Delete Channel…</source>
        <translation>删除频道…</translation>
    </message>
    <message>
        <source>Roll Out a Version…</source>
        <translation>灰度发布版本…</translation>
    </message>
    <message>
        <source>Search titles, messages and answers</source>
        <translation>搜索标题、消息和回答</translation>
    </message>
    <message>
        <source>open</source>
        <translation>已打开</translation>
    </message>
    <message>
        <source>Rename Conversation</source>
        <translation>重命名对话</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Export the Conversation</source>
        <translation>导出对话</translation>
    </message>
    <message>
        <source>Delete this conversation?</source>
        <translation>删除此对话？</translation>
    </message>
    <message>
        <source>Its messages and answers cannot be brought back.</source>
        <translation>其中的消息和回答将无法恢复。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>No channel: each conversation has its own Setup</source>
        <translation>不使用频道：每个对话有自己的方案</translation>
    </message>
    <message>
        <source>on demand</source>
        <translation>按需加载</translation>
    </message>
    <message>
        <source>Keeps this Setup under a name, for many conversations</source>
        <translation>为此方案命名，供多个对话使用</translation>
    </message>
    <message>
        <source>Search channels</source>
        <translation>搜索频道</translation>
    </message>
    <message>
        <source>New Channel</source>
        <translation>新建频道</translation>
    </message>
    <message>
        <source>Rename Channel</source>
        <translation>重命名频道</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>It takes the chat&apos;s present Setup, and this conversation.</source>
        <translation>它会采用聊天当前的方案和此对话。</translation>
    </message>
    <message>
        <source>Delete this channel?</source>
        <translation>删除此频道？</translation>
    </message>
    <message>
        <source>Its conversations stay, under Chats.</source>
        <translation>其中的对话会保留在“聊天”下。</translation>
    </message>
</context>
<context>
    <name>sw::ui::CoverageDialog</name>
    <message>
        <source>Show in the editor</source>
        <translation>在编辑器中显示</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Which sections earn their tokens?</source>
        <translation>哪些章节值得它们的词元？</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>token 数</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Sections that help: %1. That hurt: %2. That no case depends on: %3.</source>
        <translation>有帮助的章节：%1 个。有害的：%2 个。没有用例依赖的：%3 个。</translation>
    </message>
    <message>
        <source>A section that no case depends on may only lack a case. Click its mark in the editor to draft one, to move it to a reference file, or to remove it.</source>
        <translation>没有用例依赖的章节，也许只是缺少用例。在编辑器中点击它的标记，可以起草用例、把它移到参考文件或删除它。</translation>
    </message>
    <message>
        <source>The cases run with the whole skill, and then with each section left out in turn. That takes about %L1 requests, and more for the sections whose effect is unclear.</source>
        <translation>先用完整技能运行用例，再依次去掉每个章节运行。约需 %L1 次请求，作用不明确的章节还需要更多。</translation>
    </message>
    <message>
        <source>The whole skill passed %1.</source>
        <translation>完整的技能通过了 %1。</translation>
    </message>
</context>
<context>
    <name>sw::ui::CoverageMarks</name>
    <message>
        <source>%1 · %L2 tokens</source>
        <translation>%1 · %L2 个词元</translation>
    </message>
    <message>
        <source>Sections that do nothing alone can still matter together. When you have shortened the skill, test it against the saved version.</source>
        <translation>单独不起作用的章节，合在一起仍可能重要。缩短技能后，请与已保存的版本对比测试。</translation>
    </message>
    <message>
        <source>Test the shortened skill</source>
        <translation>测试缩短后的技能</translation>
    </message>
    <message>
        <source>Draft a Case for It</source>
        <translation>为它起草用例</translation>
    </message>
    <message>
        <source>Add a test case that a model passes only if it follows the section “%1”.</source>
        <translation>添加一个测试用例：模型只有遵循“%1”这一节才能通过。</translation>
    </message>
    <message>
        <source>Move It to a Reference File…</source>
        <translation>移到参考文件…</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>删除它</translation>
    </message>
</context>
<context>
    <name>sw::ui::DeliverDialog</name>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Link to the skill&apos;s folder, in place of a copy</source>
        <translation>链接到技能的文件夹，而不是复制</translation>
    </message>
    <message>
        <source>Keep the client&apos;s own keys</source>
        <translation>保留客户端专有字段</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>交付记录</translation>
    </message>
    <message>
        <source>Deliver again</source>
        <translation>重新交付</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>不再跟踪</translation>
    </message>
    <message>
        <source>Deliver to a Client</source>
        <translation>交付到客户端</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>交付</translation>
    </message>
    <message>
        <source>The skill goes as it is saved, without your draft.</source>
        <translation>交付的是已保存的技能，不含你的草稿。</translation>
    </message>
    <message>
        <source>Such as disable-model-invocation. The specification&apos;s validator rejects them</source>
        <translation>例如 disable-model-invocation。规范的校验器不接受这些键</translation>
    </message>
    <message>
        <source>Choose the Project&apos;s Folder</source>
        <translation>选择项目的文件夹</translation>
    </message>
    <message>
        <source>VALUES TO FILL IN</source>
        <translation>要填入的值</translation>
    </message>
    <message>
        <source>Its folder stays where it is</source>
        <translation>它的文件夹保持不动</translation>
    </message>
    <message>
        <source>DELIVERED SO FAR</source>
        <translation>已交付</translation>
    </message>
    <message>
        <source>For one project…</source>
        <translation>用于一个项目…</translation>
    </message>
    <message>
        <source>For all projects</source>
        <translation>用于所有项目</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>交付到 %1</translation>
    </message>
    <message>
        <source>Move it to the trash and deliver</source>
        <translation>将它移到回收站并交付</translation>
    </message>
    <message>
        <source>Delivered to %1.</source>
        <translation>已交付到 %1。</translation>
    </message>
    <message>
        <source>Link: %1</source>
        <translation>链接：%1</translation>
    </message>
</context>
<context>
    <name>sw::ui::DiffView</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>第 %L1 行</translation>
    </message>
    <message>
        <source>Further differences that are not shown: %L1</source>
        <translation>另有 %L1 处差异未显示</translation>
    </message>
</context>
<context>
    <name>sw::ui::DocumentView</name>
    <message>
        <source>The text, formatted</source>
        <translation>带格式的文本</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>This file cannot be shown here. %1</source>
        <translation>此文件无法在这里显示。%1</translation>
    </message>
    <message>
        <source>your message</source>
        <translation>你的消息</translation>
    </message>
</context>
<context>
    <name>sw::ui::EditPage</name>
    <message>
        <source>No skill is open</source>
        <translation>没有打开的技能</translation>
    </message>
    <message>
        <source>Choose one in the library, write a new one, or add a folder of your own.</source>
        <translation>从技能库中选一个、新写一个，或添加你自己的文件夹。</translation>
    </message>
    <message>
        <source>New skill…</source>
        <translation>新建技能…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The preview, what the model sees, and the values of the parameters</source>
        <translation>预览、模型所见，以及参数的值</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
</context>
<context>
    <name>sw::ui::EditorPane</name>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>表单</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>about %L1 tokens</source>
        <translation>约 %L1 个 token</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>S&amp;ource</source>
        <translation>源码(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+1</source>
        <translation>Ctrl+Alt+1</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>表单(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+2</source>
        <translation>Ctrl+Alt+2</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>&amp;Outline…</source>
        <translation>大纲(&amp;O)…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Co&amp;mplete</source>
        <translation>补全(&amp;M)</translation>
    </message>
    <message>
        <source>Alt+/</source>
        <translation>Alt+/</translation>
    </message>
    <message>
        <source>Next Pro&amp;blem</source>
        <translation>下一个问题(&amp;B)</translation>
    </message>
    <message>
        <source>F&amp;ix the Problem on This Line</source>
        <translation>修复本行的问题(&amp;I)</translation>
    </message>
    <message>
        <source>Alt+Return</source>
        <translation>Alt+Return</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Go to a field or a heading</source>
        <translation>跳到字段或标题</translation>
    </message>
    <message>
        <source>This line has no problem with a fix. F8 goes to the next problem.</source>
        <translation>本行没有可自动修复的问题。按 F8 跳到下一个问题。</translation>
    </message>
    <message>
        <source>Visual</source>
        <translation>可视化</translation>
    </message>
    <message>
        <source>Ctrl+Alt+0</source>
        <translation>Ctrl+Alt+0</translation>
    </message>
    <message>
        <source>Split the Editor</source>
        <translation>拆分编辑器</translation>
    </message>
    <message>
        <source>Ctrl+\</source>
        <translation>Ctrl+\</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>Close the Tab</source>
        <translation>关闭标签页</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Find and Replace in Files…</source>
        <translation>在文件中查找和替换…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+F</source>
        <translation>Ctrl+Alt+F</translation>
    </message>
    <message>
        <source>Show the Outline</source>
        <translation>显示大纲</translation>
    </message>
</context>
<context>
    <name>sw::ui::EditorSplit</name>
    <message>
        <source>Check Spelling</source>
        <translation>检查拼写</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The skill has no file %1.</source>
        <translation>此技能没有文件 %1。</translation>
    </message>
</context>
<context>
    <name>sw::ui::EnvironmentDialog</name>
    <message>
        <source>Virtual Environment</source>
        <translation>虚拟环境</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Python packages for “%1”</source>
        <translation>“%1”的 Python 包</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Done. The skill&apos;s scripts now use these packages.</source>
        <translation>完成。技能的脚本现在会使用这些包。</translation>
    </message>
</context>
<context>
    <name>sw::ui::EvalOptionsDialog</name>
    <message>
        <source>The model under test judges</source>
        <translation>由被测模型评审</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评审模型</translation>
    </message>
    <message>
        <source>Also judge the arms side by side, in both orders</source>
        <translation>同时按两种顺序成对评审两组回答</translation>
    </message>
    <message>
        <source>Also check that the model picks the skill from the library</source>
        <translation>同时检查模型能否从技能库中选出此技能</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>并发请求数</translation>
    </message>
    <message>
        <source>A model tends to favour its own answers, and a small one cannot judge.</source>
        <translation>模型往往偏爱自己的回答，而小模型无力评审。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Budget in US dollars</source>
        <translation>预算（美元）</translation>
    </message>
    <message>
        <source>Budget in tokens</source>
        <translation>预算（token）</translation>
    </message>
    <message>
        <source>Judge, Routing and Budget</source>
        <translation>评审、路由和预算</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>A run stops when it has spent either, and can be resumed.</source>
        <translation>任一预算用完时运行即停止，之后可以继续。</translation>
    </message>
    <message>
        <source>Any cost</source>
        <translation>费用不限</translation>
    </message>
    <message>
        <source> tokens</source>
        <translation> 个 token</translation>
    </message>
    <message>
        <source>Any tokens</source>
        <translation>token 不限</translation>
    </message>
</context>
<context>
    <name>sw::ui::EvaluatePage</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%1: %2 of %3 requests</source>
        <translation>%1：%2 / %3 个请求</translation>
    </message>
    <message>
        <source>%L1 graded</source>
        <translation>已评分 %L1 个</translation>
    </message>
    <message>
        <source>&amp;Run the Test Cases</source>
        <translation>运行测试用例(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Re&amp;sume This Run</source>
        <translation>继续此次运行(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;top the Run</source>
        <translation>停止运行(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Improve the Instructions…</source>
        <translation>改进指令(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Open an Earlier Run…</source>
        <translation>打开之前的运行(&amp;O)…</translation>
    </message>
    <message>
        <source>De&amp;lete This Run…</source>
        <translation>删除此次运行(&amp;L)…</translation>
    </message>
    <message>
        <source>Export Report as HTML…</source>
        <translation>将报告导出为 HTML…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Export Report as CSV…</source>
        <translation>将报告导出为 CSV…</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>Export Report as JUnit…</source>
        <translation>将报告导出为 JUnit…</translation>
    </message>
    <message>
        <source>JUnit (*.xml)</source>
        <translation>JUnit (*.xml)</translation>
    </message>
    <message>
        <source>Export Report as benchmark.json…</source>
        <translation>将报告导出为 benchmark.json…</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>此次运行</translation>
    </message>
    <message>
        <source>Sends only what is pending or failed to arrive, and cases that are new or edited since</source>
        <translation>只发送待完成或失败的请求，以及之后新增或修改的用例</translation>
    </message>
    <message>
        <source>Improve…</source>
        <translation>改进…</translation>
    </message>
    <message>
        <source>A skill or a provider has changed since this run, so its answers cannot be reused. Run the cases anew.</source>
        <translation>此次运行之后技能或服务商已有变化，回答无法沿用。请重新运行用例。</translation>
    </message>
    <message>
        <source>Replace the results of changed cases?</source>
        <translation>替换已变更用例的结果？</translation>
    </message>
    <message>
        <source>Cases edited or removed since this run: %L1. Their answers and grades leave it, and the edited ones are asked again.</source>
        <translation>此次运行之后修改或移除了 %L1 个用例。它们的回答和评分将被去除，修改过的会重新提问。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>open</source>
        <translation>已打开</translation>
    </message>
    <message>
        <source>Search runs</source>
        <translation>搜索运行记录</translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Delete this run?</source>
        <translation>删除此次运行？</translation>
    </message>
    <message>
        <source>Its answers and grades cannot be brought back. The cases stay.</source>
        <translation>其中的回答和评分将无法恢复。用例会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cases (%L1)</source>
        <translation>用例（%L1）</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>Retry the errors</source>
        <translation>重试出错项</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Test &amp;All Skills</source>
        <translation>测试所有技能(&amp;A)</translation>
    </message>
    <message>
        <source>Export Summary as Markdown…</source>
        <translation>将摘要导出为 Markdown…</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Export for skill-creator&apos;s Viewer…</source>
        <translation>导出给 skill-creator 的查看器…</translation>
    </message>
    <message>
        <source>Run with a work folder</source>
        <translation>使用工作文件夹运行</translation>
    </message>
    <message>
        <source>Measure Covera&amp;ge…</source>
        <translation>测量覆盖率(&amp;G)…</translation>
    </message>
    <message>
        <source>Coverage…</source>
        <translation>覆盖率…</translation>
    </message>
</context>
<context>
    <name>sw::ui::ExperimentDialog</name>
    <message>
        <source>Budget in US dollars</source>
        <translation>预算（美元）</translation>
    </message>
    <message>
        <source>Budget in tokens</source>
        <translation>预算（token）</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Any cost</source>
        <translation>费用不限</translation>
    </message>
    <message>
        <source> tokens</source>
        <translation> 个 token</translation>
    </message>
    <message>
        <source>Any tokens</source>
        <translation>token 不限</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
</context>
<context>
    <name>sw::ui::FieldRow</name>
    <message>
        <source>Anything</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>%1 The skill keeps the last value that was valid.</source>
        <translation>%1 技能保留上一个有效的值。</translation>
    </message>
</context>
<context>
    <name>sw::ui::FileChips</name>
    <message>
        <source>Attach a File</source>
        <translation>添加附件</translation>
    </message>
</context>
<context>
    <name>sw::ui::FileDocument</name>
    <message>
        <source>Your draft was kept. %1</source>
        <translation>你的草稿已保留。%1</translation>
    </message>
    <message>
        <source>Another program changed this file after you opened it.</source>
        <translation>你打开此文件之后，它被其他程序修改了。</translation>
    </message>
    <message>
        <source>The file holds U+FDD0 or U+FDD1, which this editor cannot keep.</source>
        <translation>文件含有 U+FDD0 或 U+FDD1，此编辑器无法保留这些字符。</translation>
    </message>
    <message>
        <source>Save or revert its draft first.</source>
        <translation>请先保存或还原它的草稿。</translation>
    </message>
</context>
<context>
    <name>sw::ui::FileTabs</name>
    <message>
        <source>Open files</source>
        <translation>打开的文件</translation>
    </message>
    <message>
        <source>Open to the Side</source>
        <translation>在侧边打开</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the Others</source>
        <translation>关闭其他标签页</translation>
    </message>
</context>
<context>
    <name>sw::ui::FileTree</name>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>&amp;New File…</source>
        <translation>新建文件(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Add a File…</source>
        <translation>添加文件(&amp;A)…</translation>
    </message>
    <message>
        <source>Open to the Side</source>
        <translation>在侧边打开</translation>
    </message>
    <message>
        <source>Link from the Instructions</source>
        <translation>在指令中链接它</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Move to Trash…</source>
        <translation>移到回收站…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>This skill is a single file. References, scripts and assets need a folder of its own.</source>
        <translation>此技能是单个文件。参考文件、脚本和资源需要它有自己的文件夹。</translation>
    </message>
    <message>
        <source>Convert to standard…</source>
        <translation>转换为标准格式…</translation>
    </message>
    <message>
        <source>New or existing files</source>
        <translation>新建或添加文件</translation>
    </message>
    <message>
        <source>With the chosen file</source>
        <translation>对所选文件的操作</translation>
    </message>
    <message>
        <source>FILES</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>New File</source>
        <translation>新建文件</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Such as references/style.md or scripts/check.py.</source>
        <translation>例如 references/style.md 或 scripts/check.py。</translation>
    </message>
    <message>
        <source>Add a File to the Skill</source>
        <translation>向技能添加文件</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Wherever the skill&apos;s files name it, that is changed too.</source>
        <translation>技能的文件中提到它的地方也会一并修改。</translation>
    </message>
    <message>
        <source>Also changed: %1.</source>
        <translation>同时修改了：%1。</translation>
    </message>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>将“%1”移到回收站？</translation>
    </message>
    <message>
        <source>Its unsaved changes will be lost.</source>
        <translation>未保存的修改将会丢失。</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>These still import it by its old name: %1.</source>
        <translation>这些文件仍在用旧名称导入它：%1。</translation>
    </message>
</context>
<context>
    <name>sw::ui::FileViewer</name>
    <message>
        <source>Formatted</source>
        <translation>排版效果</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>This column</source>
        <translation>本列</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>View of the file</source>
        <translation>文件的视图</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save %1 (%2)</source>
        <translation>保存 %1（%2）</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>浏览器</translation>
    </message>
    <message>
        <source>Open the page in your browser, where it can reach the network</source>
        <translation>在你的浏览器中打开此页面，届时它可以访问网络</translation>
    </message>
    <message>
        <source>Save the File</source>
        <translation>保存文件</translation>
    </message>
    <message>
        <source>No browser could be opened.</source>
        <translation>无法打开浏览器。</translation>
    </message>
</context>
<context>
    <name>sw::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>Matches: %L1</source>
        <translation>匹配：%L1 处</translation>
    </message>
    <message>
        <source>Replaced: %L1</source>
        <translation>已替换：%L1 处</translation>
    </message>
</context>
<context>
    <name>sw::ui::FlowActions</name>
    <message>
        <source>&amp;New Flow…</source>
        <translation>新建流程(&amp;N)…</translation>
    </message>
    <message>
        <source>New Flow</source>
        <translation>新建流程</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>&amp;Duplicate Flow…</source>
        <translation>创建流程副本(&amp;D)…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Rena&amp;me Flow…</source>
        <translation>重命名流程(&amp;M)…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Show the Flow&apos;s &amp;Folder</source>
        <translation>显示流程所在的文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Move Flow to Tras&amp;h…</source>
        <translation>将流程移到回收站(&amp;H)…</translation>
    </message>
    <message>
        <source>Add a S&amp;kill After This…</source>
        <translation>在其后添加技能(&amp;K)…</translation>
    </message>
    <message>
        <source>Add a Scri&amp;pt After This…</source>
        <translation>在其后添加脚本(&amp;P)…</translation>
    </message>
    <message>
        <source>Add a Re&amp;view of This…</source>
        <translation>为此步骤添加审核(&amp;V)…</translation>
    </message>
    <message>
        <source>Connect an &amp;Input…</source>
        <translation>连接输入(&amp;I)…</translation>
    </message>
    <message>
        <source>Disc&amp;onnect an Input…</source>
        <translation>断开输入(&amp;O)…</translation>
    </message>
    <message>
        <source>Remove This Step</source>
        <translation>移除此步骤</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Change</source>
        <translation>撤销上一次修改(&amp;U)</translation>
    </message>
    <message>
        <source>Redo It</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>将“%1”移到回收站？</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Search steps</source>
        <translation>搜索步骤</translation>
    </message>
    <message>
        <source>Move Flow to Another Folder…</source>
        <translation>将流程移到其他文件夹…</translation>
    </message>
    <message>
        <source>Move “%1”</source>
        <translation>移动“%1”</translation>
    </message>
</context>
<context>
    <name>sw::ui::FlowDocument</name>
    <message>
        <source>Use up to 64 letters, digits, spaces and hyphens.</source>
        <translation>请使用文字、数字、空格和连字符，最多 64 个。</translation>
    </message>
</context>
<context>
    <name>sw::ui::FlowGraph</name>
    <message>
        <source>The flow&apos;s steps</source>
        <translation>流程的步骤</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>review by %1</source>
        <translation>由 %1 审核</translation>
    </message>
</context>
<context>
    <name>sw::ui::FlowsPage</name>
    <message>
        <source>Flow</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>%1 of %2 steps done</source>
        <translation>已完成 %1 / %2 个步骤</translation>
    </message>
    <message>
        <source>Open a F&amp;low…</source>
        <translation>打开流程(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Run the Flow</source>
        <translation>运行流程(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>Rerun from &amp;This Step</source>
        <translation>从此步骤重新运行(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Stop the Flow</source>
        <translation>停止流程(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compare with the Open Skill</source>
        <translation>与当前技能对比(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Evaluate on the Open Skill&apos;s Cases</source>
        <translation>用当前技能的用例评测(&amp;E)</translation>
    </message>
    <message>
        <source>This flow</source>
        <translation>此流程</translation>
    </message>
    <message>
        <source>Attach a file</source>
        <translation>添加附件</translation>
    </message>
    <message>
        <source>For the steps that name no model</source>
        <translation>用于未指定模型的步骤</translation>
    </message>
    <message>
        <source>A message for the flow</source>
        <translation>给流程的消息</translation>
    </message>
    <message>
        <source>Chain skills and scripts</source>
        <translation>串联技能和脚本</translation>
    </message>
    <message>
        <source>A flow passes a message through steps: one after another, side by side, or with a review.</source>
        <translation>流程让消息依次、并行或经审核地通过各个步骤。</translation>
    </message>
    <message>
        <source>New flow…</source>
        <translation>新建流程…</translation>
    </message>
    <message>
        <source>New flow</source>
        <translation>新建流程</translation>
    </message>
    <message>
        <source>Search flows</source>
        <translation>搜索流程</translation>
    </message>
    <message>
        <source>Nothing was run. Mend the problems below first.</source>
        <translation>没有运行任何步骤。请先修正下面的问题。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 条。</translation>
    </message>
    <message>
        <source>Add a first step. It gets the message.</source>
        <translation>添加第一个步骤，它会收到消息。</translation>
    </message>
    <message>
        <source>No flow</source>
        <translation>无流程</translation>
    </message>
</context>
<context>
    <name>sw::ui::FormPane</name>
    <message>
        <source>The form cannot read this skill until line %1 is mended.</source>
        <translation>修正第 %1 行之前，表单无法读取此技能。</translation>
    </message>
    <message>
        <source>Show the line</source>
        <translation>显示该行</translation>
    </message>
    <message>
        <source>In the sectioned form, a parameter has no choices or limits.</source>
        <translation>在分节格式中，参数没有可选值或限制。</translation>
    </message>
    <message>
        <source>Convert to standard</source>
        <translation>转换为标准格式</translation>
    </message>
</context>
<context>
    <name>sw::ui::FormatCommands</name>
    <message>
        <source>Link…</source>
        <translation>链接…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+K</source>
        <translation>Ctrl+Shift+K</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>Make a Parameter…</source>
        <translation>设为参数…</translation>
    </message>
    <message>
        <source>Move to a Reference File…</source>
        <translation>移到参考文件…</translation>
    </message>
    <message>
        <source>Formatting</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Heading %1</source>
        <translation>%1 级标题</translation>
    </message>
    <message>
        <source>Plain Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>加粗</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Strikethrough</source>
        <translation>删除线</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Code Within the Line</source>
        <translation>行内代码</translation>
    </message>
    <message>
        <source>Ctrl+`</source>
        <translation>Ctrl+`</translation>
    </message>
    <message>
        <source>Bulleted List</source>
        <translation>无序列表</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Numbered List</source>
        <translation>有序列表</translation>
    </message>
    <message>
        <source>Task List</source>
        <translation>任务列表</translation>
    </message>
    <message>
        <source>Quotation</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Code Block…</source>
        <translation>代码块…</translation>
    </message>
    <message>
        <source>Insert a Table</source>
        <translation>插入表格</translation>
    </message>
    <message>
        <source>Add a Row Above</source>
        <translation>在上方插入行</translation>
    </message>
    <message>
        <source>Add a Row Below</source>
        <translation>在下方插入行</translation>
    </message>
    <message>
        <source>Add a Column to the Left</source>
        <translation>在左侧插入列</translation>
    </message>
    <message>
        <source>Add a Column to the Right</source>
        <translation>在右侧插入列</translation>
    </message>
    <message>
        <source>Move the Row Up</source>
        <translation>上移此行</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move the Row Down</source>
        <translation>下移此行</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Move the Column Left</source>
        <translation>左移此列</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Move the Column Right</source>
        <translation>右移此列</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Remove the Row</source>
        <translation>删除此行</translation>
    </message>
    <message>
        <source>Remove the Column</source>
        <translation>删除此列</translation>
    </message>
    <message>
        <source>Remove the Table</source>
        <translation>删除表格</translation>
    </message>
    <message>
        <source>Put the cursor into a table first.</source>
        <translation>请先把光标放到表格中。</translation>
    </message>
    <message>
        <source>The code&apos;s language</source>
        <translation>代码的语言</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>A web address, or a file of this skill. Empty removes the link.</source>
        <translation>网址，或此技能中的文件。留空则移除链接。</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>指向</translation>
    </message>
    <message>
        <source>Add a Picture</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.webp)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.gif *.webp)</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Make a Parameter</source>
        <translation>设为参数</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>A value that whoever uses the skill can change, such as audience or 语气.</source>
        <translation>使用技能的人可以更改的值，例如 audience 或 语气。</translation>
    </message>
    <message>
        <source>Move to a Reference File</source>
        <translation>移到参考文件</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Another program has changed the file meanwhile. Cancel, and try again.</source>
        <translation>其间另一个程序修改了该文件。请取消后重试。</translation>
    </message>
    <message>
        <source>A link takes the text&apos;s place. Beside it, tell the model when to read the file.</source>
        <translation>原来的文字会换成一个链接。请在链接旁告诉模型何时阅读该文件。</translation>
    </message>
</context>
<context>
    <name>sw::ui::HistoryChart</name>
    <message>
        <source>routing %1</source>
        <translation>路由 %1</translation>
    </message>
    <message>
        <source>Pass rate over the runs</source>
        <translation>历次运行的通过率</translation>
    </message>
</context>
<context>
    <name>sw::ui::HistoryPage</name>
    <message>
        <source>&amp;Release…</source>
        <translation>发布(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;store This Revision</source>
        <translation>恢复此修订(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compare Answers with This Version</source>
        <translation>与此版本对比回答(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Deprecate This Release…</source>
        <translation>弃用此发布版(&amp;D)…</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>修订</translation>
    </message>
    <message>
        <source>What it changed</source>
        <translation>本次改动</translation>
    </message>
    <message>
        <source>Against now</source>
        <translation>与当前相比</translation>
    </message>
    <message>
        <source>This revision</source>
        <translation>此修订</translation>
    </message>
    <message>
        <source>Compare answers</source>
        <translation>对比回答</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>发布…</translation>
    </message>
    <message>
        <source>No history yet</source>
        <translation>还没有历史</translation>
    </message>
    <message>
        <source>Open a skill. Every save of it, here or elsewhere, is kept as a revision.</source>
        <translation>请打开一个技能。无论在哪里保存，每次都会留下一个修订。</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>修订 %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Revision %1, as saved now</source>
        <translation>修订 %1（当前已保存）</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Release Revision %1</source>
        <translation>发布修订 %1</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Released. Name it as %1@%2.</source>
        <translation>已发布。可用 %1@%2 引用它。</translation>
    </message>
    <message>
        <source>Deprecate %1</source>
        <translation>弃用 %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>It still runs, with this as a warning. Empty takes that back.</source>
        <translation>它仍可运行，但会显示这条警告。留空即取消弃用。</translation>
    </message>
    <message>
        <source>Why, or what to use instead</source>
        <translation>原因，或改用什么</translation>
    </message>
    <message>
        <source>Some files are left out.</source>
        <translation>部分文件被略去。</translation>
    </message>
    <message>
        <source>Co&amp;mmit…</source>
        <translation>提交(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Tag This Release in Git</source>
        <translation>在 Git 中为此发布打标签(&amp;T)</translation>
    </message>
    <message>
        <source>Commit…</source>
        <translation>提交…</translation>
    </message>
    <message>
        <source>Commit %1</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>As saved now</source>
        <translation>当前已保存的版本</translation>
    </message>
    <message>
        <source>Committed as %1.</source>
        <translation>已提交为 %1。</translation>
    </message>
    <message>
        <source>The last commit has the tag %1. Nothing was pushed.</source>
        <translation>最近的提交已打上标签 %1。没有推送任何内容。</translation>
    </message>
</context>
<context>
    <name>sw::ui::ImageView</name>
    <message>
        <source>Show at full size</source>
        <translation>按原始大小显示</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>sw::ui::ImproveDialog</name>
    <message>
        <source>Learn from the cases that fail</source>
        <translation>从失败的用例中学习</translation>
    </message>
    <message>
        <source>The text, with its changes marked</source>
        <translation>标出了改动的文本</translation>
    </message>
    <message>
        <source>Accept into the draft</source>
        <translation>采纳到草稿</translation>
    </message>
    <message>
        <source>Improve the Description</source>
        <translation>改进描述</translation>
    </message>
    <message>
        <source>Improve the Instructions</source>
        <translation>改进指令</translation>
    </message>
    <message>
        <source>The skill has changed meanwhile, so this would undo that change.</source>
        <translation>技能在此期间已被修改，采纳会撤销那次修改。</translation>
    </message>
    <message>
        <source>Nothing to propose</source>
        <translation>没有可提的建议</translation>
    </message>
    <message>
        <source>Add ten new trigger cases: five that need the skill, and five near misses.</source>
        <translation>添加十个新的触发用例：五个需要此技能，五个相近但不需要。</translation>
    </message>
    <message>
        <source>Add ten new test cases, unlike those that the skill has.</source>
        <translation>添加十个与现有用例不同的新测试用例。</translation>
    </message>
    <message>
        <source>Draft more with the assistant</source>
        <translation>让助手起草更多</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Aim at fewer tokens</source>
        <translation>以减少词元为目标</translation>
    </message>
    <message>
        <source>The pass rate by round</source>
        <translation>各轮的通过率</translation>
    </message>
    <message>
        <source> rounds</source>
        <translation> 轮</translation>
    </message>
    <message>
        <source>%1, about %L2 tokens.</source>
        <translation>%1，约 %L2 个词元。</translation>
    </message>
    <message>
        <source>The present text.</source>
        <translation>现有文本。</translation>
    </message>
    <message>
        <source>Kept.</source>
        <translation>已保留。</translation>
    </message>
    <message>
        <source>Accept without proof</source>
        <translation>未经证明也接受</translation>
    </message>
    <message>
        <source>In each round the model proposes a few edits, which stay if they do better on %L1 practice cases. The result is then tested on the other %L2, which it never saw. That takes at most about %L3 requests. Nothing changes until you accept.</source>
        <translation>模型每轮提出几处修改，在 %L1 个练习用例上更好才保留。最后用它从未见过的另外 %L2 个用例检验。最多约需 %L3 次请求。你接受之前不会有任何改动。</translation>
    </message>
</context>
<context>
    <name>sw::ui::InspectDialog</name>
    <message>
        <source>Inspect</source>
        <translation>查看详情</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>The server sent no reasoning.</source>
        <translation>服务器没有返回推理内容。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>sw::ui::InstallDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Search skills</source>
        <translation>搜索技能</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The file&apos;s text</source>
        <translation>文件的文本</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Install a Skill</source>
        <translation>安装技能</translation>
    </message>
    <message>
        <source>Read its files</source>
        <translation>阅读其文件</translation>
    </message>
    <message>
        <source>Against yours</source>
        <translation>与你的相比</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1, at the commit %2</source>
        <translation>%1，提交 %2</translation>
    </message>
    <message>
        <source>No description</source>
        <translation>无描述</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>To be installed</source>
        <translation>将要安装的</translation>
    </message>
    <message>
        <source>My skills has no folder of this name.</source>
        <translation>“我的技能”中没有同名文件夹。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>It is installed, in %1.</source>
        <translation>已安装，位于 %1。</translation>
    </message>
    <message>
        <source>This replaces %1. Share › Undo brings that back.</source>
        <translation>这会替换 %1。可通过“分享 › 撤销”找回。</translation>
    </message>
    <message>
        <source>The library has another skill of this name: %1.</source>
        <translation>技能库中有另一个同名技能：%1。</translation>
    </message>
    <message>
        <source>This is not text.</source>
        <translation>这不是文本。</translation>
    </message>
    <message>
        <source>elsewhere</source>
        <translation>在别处</translation>
    </message>
    <message>
        <source>This lies in another repository: %1</source>
        <translation>它位于另一个仓库：%1</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Parts of it are missing, which the summary names.</source>
        <translation>它缺少部分内容，详见摘要。</translation>
    </message>
    <message>
        <source>They can be brought from %1</source>
        <translation>可从 %1 获取</translation>
    </message>
    <message>
        <source>Bring them</source>
        <translation>获取</translation>
    </message>
</context>
<context>
    <name>sw::ui::IntervalBar</name>
    <message>
        <source>95% interval %1 to %2</source>
        <translation>95% 置信区间 %1 至 %2</translation>
    </message>
</context>
<context>
    <name>sw::ui::ItemList</name>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>示例 %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>请起一个名称。</translation>
    </message>
    <message>
        <source>“%1” is taken.</source>
        <translation>“%1”已被占用。</translation>
    </message>
</context>
<context>
    <name>sw::ui::LibraryActions</name>
    <message>
        <source>&amp;New Skill…</source>
        <translation>新建技能(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Skill…</source>
        <translation>打开技能(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Skill</source>
        <translation>打开技能</translation>
    </message>
    <message>
        <source>Skills (*.md *.yaml *.yml);;All files (*)</source>
        <translation>技能 (*.md *.yaml *.yml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Add Folder to Library…</source>
        <translation>向技能库添加文件夹(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Add a Folder of Skills</source>
        <translation>添加技能文件夹</translation>
    </message>
    <message>
        <source>Add a &amp;Client&apos;s Folder…</source>
        <translation>添加客户端的文件夹(&amp;C)…</translation>
    </message>
    <message>
        <source>Re&amp;move Folder from Library…</source>
        <translation>从技能库移除文件夹(&amp;M)…</translation>
    </message>
    <message>
        <source>Re&amp;fresh Library</source>
        <translation>刷新技能库(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>创建副本(&amp;D)…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>Rename Skill</source>
        <translation>重命名技能</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>&amp;Convert to Standard</source>
        <translation>转换为标准格式(&amp;C)</translation>
    </message>
    <message>
        <source>Move to &amp;Trash…</source>
        <translation>移到回收站(&amp;T)…</translation>
    </message>
    <message>
        <source>Show in &amp;File Manager</source>
        <translation>在文件管理器中显示(&amp;F)</translation>
    </message>
    <message>
        <source>No file manager could be started for %1.</source>
        <translation>无法为 %1 启动文件管理器。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>New Skill</source>
        <translation>新建技能</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Duplicate Skill</source>
        <translation>创建技能副本</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Convert to Standard</source>
        <translation>转换为标准格式</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>No client on this computer has skills that the library does not read already.</source>
        <translation>这台电脑上的客户端没有技能库尚未读取的技能。</translation>
    </message>
    <message>
        <source>Choose a client&apos;s folder to add</source>
        <translation>选择要添加的客户端文件夹</translation>
    </message>
    <message>
        <source>Choose a folder to leave out. Its files stay.</source>
        <translation>选择不再读取的文件夹。其中的文件会保留。</translation>
    </message>
    <message>
        <source>These skills use it: %1.</source>
        <translation>以下技能使用了它：%1。</translation>
    </message>
    <message>
        <source>Its unsaved changes will be lost.</source>
        <translation>未保存的修改将会丢失。</translation>
    </message>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>将“%1”移到回收站？</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>%1 holds no skill that the library does not already have.</source>
        <translation>%1 中没有技能库尚未收录的技能。</translation>
    </message>
    <message>
        <source>&amp;Move to Another Folder…</source>
        <translation>移到其他文件夹(&amp;M)…</translation>
    </message>
    <message>
        <source>Move “%1”</source>
        <translation>移动“%1”</translation>
    </message>
    <message>
        <source>A standard skill needs a folder of its own. This file stays as it is.</source>
        <translation>标准技能需要有自己的文件夹。此文件保持不变。</translation>
    </message>
    <message>
        <source>Idea</source>
        <translation>想法</translation>
    </message>
    <message>
        <source>Say what it should do, and the assistant drafts it</source>
        <translation>说明它要做什么，助手会起草</translation>
    </message>
    <message>
        <source>Do what went well in this conversation, for any such request.</source>
        <translation>对任何同类请求，都照这段对话中做得好的方式去做。</translation>
    </message>
    <message>
        <source>Write this skill, with its cases: %1</source>
        <translation>编写这个技能及其用例：%1</translation>
    </message>
    <message>
        <source>From an idea</source>
        <translation>从想法开始</translation>
    </message>
    <message>
        <source>Or start from</source>
        <translation>或从模板开始</translation>
    </message>
    <message>
        <source>Lower case, with hyphens between words: release-notes, or 周报助手. Some clients take only ASCII.</source>
        <translation>用小写，词之间用连字符，如 release-notes 或 周报助手。有些客户端只接受 ASCII 名称。</translation>
    </message>
</context>
<context>
    <name>sw::ui::LibraryModel</name>
    <message>
        <source>broken</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>shadowed</source>
        <translation>被遮蔽</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>deprecated</source>
        <translation>已弃用</translation>
    </message>
    <message>
        <source>1 problem</source>
        <translation>1 个问题</translation>
    </message>
    <message>
        <source>%1 problems</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>No description</source>
        <translation>无描述</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%L1 changed</source>
        <translation>%L1 处改动</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已修改</translation>
    </message>
</context>
<context>
    <name>sw::ui::LibraryPane</name>
    <message>
        <source>Search skills</source>
        <translation>搜索技能</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>No skill has these words in its name, description or tags.</source>
        <translation>没有技能的名称、描述或标签含有这些词。</translation>
    </message>
    <message>
        <source>New or existing skills</source>
        <translation>新建或添加技能</translation>
    </message>
    <message>
        <source>Remove from Library</source>
        <translation>从技能库移除</translation>
    </message>
    <message>
        <source>Other programs keep skills here: %1.</source>
        <translation>发现其他程序的技能：%1。</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>No thanks</source>
        <translation>不用了</translation>
    </message>
</context>
<context>
    <name>sw::ui::ListEditor</name>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
</context>
<context>
    <name>sw::ui::LocalModelCard</name>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Choose a GGUF file…</source>
        <translation>选择 GGUF 文件…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Private, and works offline. Download %1 (%2, %3) from %4, or use a file of your own.</source>
        <translation>私密，且可离线使用。从 %4 下载 %1（%2，%3），或使用你自己的文件。</translation>
    </message>
    <message>
        <source>Run a model on this computer</source>
        <translation>在这台电脑上运行模型</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>GGUF models (*.gguf);;All files (*)</source>
        <translation>GGUF 模型 (*.gguf);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Use the download</source>
        <translation>使用已下载的模型</translation>
    </message>
    <message>
        <source>Resume the download</source>
        <translation>继续下载</translation>
    </message>
    <message>
        <source>Locate it…</source>
        <translation>指定位置…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation>正在校验文件…</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>Locate llama-server</source>
        <translation>指定 llama-server 的位置</translation>
    </message>
    <message>
        <source>This needs Ollama, or llama-server from llama.cpp. Install them with “conda install -c conda-forge llama.cpp ollama”, or take a release from ollama.com or github.com/ggml-org/llama.cpp.</source>
        <translation>这需要 Ollama 或 llama.cpp 的 llama-server。可用“conda install -c conda-forge llama.cpp ollama”安装，或从 ollama.com、github.com/ggml-org/llama.cpp 下载发行版。</translation>
    </message>
</context>
<context>
    <name>sw::ui::LogDialog</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>For a bug report. It names models, servers and files, and holds no keys and no text of messages or skills.</source>
        <translation>用于问题报告。其中包含模型、服务器和文件的名称，不含密钥，也不含消息或技能的文本。</translation>
    </message>
</context>
<context>
    <name>sw::ui::MainWindow</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评测</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Skill</source>
        <translation>技能(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Chat</source>
        <translation>聊天(&amp;C)</translation>
    </message>
    <message>
        <source>Com&amp;pare</source>
        <translation>对比(&amp;P)</translation>
    </message>
    <message>
        <source>Eval&amp;uate</source>
        <translation>评测(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Routing</source>
        <translation>路由(&amp;R)</translation>
    </message>
    <message>
        <source>F&amp;lows</source>
        <translation>流程(&amp;L)</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>历史(&amp;I)</translation>
    </message>
    <message>
        <source>Sh&amp;are</source>
        <translation>分享(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Set Up a Model…</source>
        <translation>设置模型(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Providers…</source>
        <translation>服务商(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Search Skills</source>
        <translation>搜索技能(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>下一个窗格(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>&amp;Edit Page</source>
        <translation>编辑页(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Compare Page</source>
        <translation>对比页(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>Eval&amp;uate Page</source>
        <translation>评测页(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>&amp;Routing Page</source>
        <translation>路由页(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Flo&amp;ws Page</source>
        <translation>流程页(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>预览(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>What the &amp;Model Sees</source>
        <translation>模型看到的内容(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Show &amp;Library</source>
        <translation>显示技能库(&amp;L)</translation>
    </message>
    <message>
        <source>Alt+1</source>
        <translation>Alt+1</translation>
    </message>
    <message>
        <source>Show Pre&amp;view</source>
        <translation>显示预览(&amp;V)</translation>
    </message>
    <message>
        <source>Alt+2</source>
        <translation>Alt+2</translation>
    </message>
    <message>
        <source>Show C&amp;hat</source>
        <translation>显示聊天(&amp;H)</translation>
    </message>
    <message>
        <source>Alt+3</source>
        <translation>Alt+3</translation>
    </message>
    <message>
        <source>Save your changes before closing?</source>
        <translation>关闭前保存修改吗？</translation>
    </message>
    <message>
        <source>1 skill</source>
        <translation>1 个技能</translation>
    </message>
    <message>
        <source>%L1 skills</source>
        <translation>%L1 个技能</translation>
    </message>
    <message>
        <source>Reading skills…</source>
        <translation>正在读取技能…</translation>
    </message>
    <message>
        <source>Write &amp;a Message</source>
        <translation>写消息(&amp;A)</translation>
    </message>
    <message>
        <source>Stop What This Page Runs</source>
        <translation>停止本页的运行</translation>
    </message>
    <message>
        <source>History Page</source>
        <translation>历史页</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Go to Skill, File or Command…</source>
        <translation>转到技能、文件或命令(&amp;G)…</translation>
    </message>
    <message>
        <source>Go to skill, file or command     %1</source>
        <translation>转到技能、文件或命令     %1</translation>
    </message>
    <message>
        <source>F&amp;iles</source>
        <translation>文件(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+3</source>
        <translation>Ctrl+Alt+3</translation>
    </message>
    <message>
        <source>C&amp;lients…</source>
        <translation>客户端(&amp;L)…</translation>
    </message>
    <message>
        <source>MCP Ser&amp;vers…</source>
        <translation>MCP 服务器(&amp;V)…</translation>
    </message>
    <message>
        <source>Ask the Assistant</source>
        <translation>询问助手</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
</context>
<context>
    <name>sw::ui::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>sw::ui::MarkdownView</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>sw::ui::McpConsentDialog</name>
    <message>
        <source>Call an MCP Tool</source>
        <translation>调用 MCP 工具</translation>
    </message>
    <message>
        <source>The model wants to call %1 of “%2”</source>
        <translation>模型想调用“%2”的 %1</translation>
    </message>
    <message>
        <source>The server acts outside the sandbox. It says of this tool: %1</source>
        <translation>服务器在沙箱之外运行。它对此工具的说明：%1</translation>
    </message>
    <message>
        <source>ARGUMENTS</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>Always allow this tool</source>
        <translation>始终允许此工具</translation>
    </message>
    <message>
        <source>Don&apos;t call</source>
        <translation>不调用</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>允许一次</translation>
    </message>
</context>
<context>
    <name>sw::ui::McpDialog</name>
    <message>
        <source>MCP Servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Command or URL</source>
        <translation>命令或 URL</translation>
    </message>
    <message>
        <source>Variables or headers</source>
        <translation>变量或请求头</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Import MCP Servers</source>
        <translation>导入 MCP 服务器</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>移除“%1”？</translation>
    </message>
    <message>
        <source>Its secrets are deleted from the keychain.</source>
        <translation>它的机密会从钥匙串中删除。</translation>
    </message>
    <message>
        <source>Save and list its tools</source>
        <translation>保存并列出工具</translation>
    </message>
    <message>
        <source>uvx mcp-server-time, or https://example.com/mcp</source>
        <translation>uvx mcp-server-time，或 https://example.com/mcp</translation>
    </message>
    <message>
        <source>NAME=value for a command, Name: value for a URL</source>
        <translation>命令用 NAME=value，URL 用 Name: value</translation>
    </message>
    <message>
        <source>Wait </source>
        <translation>等待回答 </translation>
    </message>
    <message>
        <source> s for an answer</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>A command runs as you, outside the sandbox. Secrets go to the keychain, and ${NAME} reads a variable.</source>
        <translation>命令以你的身份在沙箱之外运行。机密存入钥匙串，${NAME} 会读取变量。</translation>
    </message>
    <message>
        <source>TICKED TOOLS ARE CALLED WITHOUT ASKING</source>
        <translation>勾选的工具调用时不再询问</translation>
    </message>
    <message>
        <source>Write each line as NAME=value for a command, or as Name: value for a URL.</source>
        <translation>命令的每行写作 NAME=value，URL 的每行写作 Name: value。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Connected. Tools: %1.</source>
        <translation>已连接。工具：%1 个。</translation>
    </message>
    <message>
        <source>Servers added: %1.</source>
        <translation>已添加服务器：%1 个。</translation>
    </message>
</context>
<context>
    <name>sw::ui::ModelChooser</name>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Set Up a Model</source>
        <translation>设置模型</translation>
    </message>
    <message>
        <source>Add an API key…</source>
        <translation>添加 API 密钥…</translation>
    </message>
    <message>
        <source>An online service</source>
        <translation>在线服务</translation>
    </message>
    <message>
        <source>OpenAI, DeepSeek, DashScope and others. The key stays in your system keychain.</source>
        <translation>OpenAI、DeepSeek、DashScope 等。密钥保存在你的系统密钥环中。</translation>
    </message>
    <message>
        <source>Set up a model…</source>
        <translation>设置模型…</translation>
    </message>
</context>
<context>
    <name>sw::ui::ModelPicker</name>
    <message>
        <source>No model</source>
        <translation>无模型</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>No default model</source>
        <translation>无默认模型</translation>
    </message>
    <message>
        <source>%1, unless the skill asks for another</source>
        <translation>%1，除非技能另有要求</translation>
    </message>
    <message>
        <source>Set up a model…</source>
        <translation>设置模型…</translation>
    </message>
    <message>
        <source>Edit providers…</source>
        <translation>编辑服务商…</translation>
    </message>
    <message>
        <source>Search models</source>
        <translation>搜索模型</translation>
    </message>
</context>
<context>
    <name>sw::ui::NameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>sw::ui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Include a file…</source>
        <translation>包含某个文件…</translation>
    </message>
</context>
<context>
    <name>sw::ui::OpenSkills</name>
    <message>
        <source>Open the skill first.</source>
        <translation>请先打开该技能。</translation>
    </message>
    <message>
        <source>Another program changed this file. Save or revert your draft first.</source>
        <translation>此文件已被其他程序修改。请先保存或还原你的草稿。</translation>
    </message>
    <message>
        <source>The library already has a skill named “%1”.</source>
        <translation>技能库中已有名为“%1”的技能。</translation>
    </message>
    <message>
        <source>The skill has unsaved changes. Save or revert them first.</source>
        <translation>技能有未保存的修改。请先保存或还原。</translation>
    </message>
    <message>
        <source>Skills are being installed or changed. Save again in a moment.</source>
        <translation>正在安装或修改技能，请稍后再保存。</translation>
    </message>
    <message>
        <source>This is an example. Save it as your own, or duplicate it, to add files.</source>
        <translation>这是示例。要添加文件，请先另存为你自己的技能或创建副本。</translation>
    </message>
    <message>
        <source>This skill is a single file. Convert it to the standard form to add files.</source>
        <translation>此技能是单个文件。要添加文件，请先转换为标准形式。</translation>
    </message>
    <message>
        <source>Save or revert its draft first.</source>
        <translation>请先保存或还原它的草稿。</translation>
    </message>
    <message>
        <source>Save or revert the drafts of its other files first.</source>
        <translation>请先保存或还原它的其他文件的草稿。</translation>
    </message>
</context>
<context>
    <name>sw::ui::OutlinePane</name>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Move the Section Up</source>
        <translation>上移此节</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move the Section Down</source>
        <translation>下移此节</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>OUTLINE</source>
        <translation>大纲</translation>
    </message>
</context>
<context>
    <name>sw::ui::OverlapPane</name>
    <message>
        <source>Run the &amp;Library&apos;s Trigger Cases</source>
        <translation>运行技能库的触发用例(&amp;L)</translation>
    </message>
    <message>
        <source>Who took whose requests</source>
        <translation>谁抢了谁的请求</translation>
    </message>
    <message>
        <source>The requests of this cell</source>
        <translation>此单元格的请求</translation>
    </message>
    <message>
        <source>Open one to see its ranking</source>
        <translation>打开一条可查看其排名</translation>
    </message>
    <message>
        <source>Who takes whose requests?</source>
        <translation>谁抢了谁的请求？</translation>
    </message>
    <message>
        <source>Run the trigger cases of every skill. Each row is a skill that should be chosen, and each column the one that was.</source>
        <translation>运行所有技能的触发用例。每行是应被选中的技能，每列是实际被选中的技能。</translation>
    </message>
    <message>
        <source>Overlapping descriptions</source>
        <translation>重叠的描述</translation>
    </message>
    <message>
        <source>With</source>
        <translation>与</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Words that both have</source>
        <translation>共有的词</translation>
    </message>
    <message>
        <source>No descriptions overlap</source>
        <translation>没有重叠的描述</translation>
    </message>
    <message>
        <source>Skills that describe themselves in much the same words would be listed here.</source>
        <translation>描述用词很相近的技能会列在这里。</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>Every request that should trigger a skill of the library</source>
        <translation>技能库中的全部应触发请求</translation>
    </message>
    <message>
        <source>by the ranking alone</source>
        <translation>仅按排名</translation>
    </message>
    <message>
        <source>chosen by %1</source>
        <translation>由 %1 选择</translation>
    </message>
</context>
<context>
    <name>sw::ui::PackageOffer</name>
    <message>
        <source>Python cannot import %1, which “%2” needs.</source>
        <translation>Python 无法导入“%2”所需的 %1。</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>安装 %1</translation>
    </message>
    <message>
        <source>Node cannot find %1. This installs it for all skills:</source>
        <translation>Node 找不到 %1。以下命令会为所有技能安装它：</translation>
    </message>
    <message>
        <source>Copy the command for %1</source>
        <translation>复制 %1 的安装命令</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 条。</translation>
    </message>
    <message>
        <source>Names come from the output, so install only what you know.</source>
        <translation>名称来自输出内容，请只安装你了解的包。</translation>
    </message>
    <message>
        <source>%1 is installed. Try again.</source>
        <translation>已安装 %1。请重试。</translation>
    </message>
</context>
<context>
    <name>sw::ui::ParameterForm</name>
    <message>
        <source>Take this value from the message</source>
        <translation>从消息中获取此值</translation>
    </message>
</context>
<context>
    <name>sw::ui::PartList</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>sw::ui::PicturesView</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
</context>
<context>
    <name>sw::ui::PlaceChooser</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>其他文件夹…</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>sw::ui::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>What the model sees</source>
        <translation>模型看到的内容</translation>
    </message>
    <message>
        <source>PARAMETERS</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The system prompt that the chat sends with your next message.</source>
        <translation>聊天会随你的下一条消息发送的系统提示词。</translation>
    </message>
    <message>
        <source>This skill is not in the chat. Alone, it makes this system prompt.</source>
        <translation>此技能不在聊天中。单独使用时，它会生成以下系统提示词。</translation>
    </message>
    <message>
        <source>Nothing can be sent. %1</source>
        <translation>无法发送。%1</translation>
    </message>
</context>
<context>
    <name>sw::ui::ProblemList</name>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>%1 of %2 more</source>
        <translation>另外 %2 个中的 %1 个</translation>
    </message>
    <message>
        <source>%1 loads it.</source>
        <translation>%1 能加载它。</translation>
    </message>
    <message>
        <source>%1 loads it, with a catch.</source>
        <translation>%1 能加载它，但有需要注意之处。</translation>
    </message>
    <message>
        <source>%1 does not load it.</source>
        <translation>%1 不能加载它。</translation>
    </message>
    <message>
        <source>It loads as it is. Nothing is cut, replaced or run.</source>
        <translation>它会原样加载，不会被截断、替换或运行。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Loads in</source>
        <translation>可加载于</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Problems: %L1</source>
        <translation>问题：%L1</translation>
    </message>
</context>
<context>
    <name>sw::ui::ProjectReviewDialog</name>
    <message>
        <source>This is not text, or is too long to show. It goes from %L1 to %L2 bytes.</source>
        <translation>这不是文本，或太长而无法显示。大小从 %L1 字节变为 %L2 字节。</translation>
    </message>
    <message>
        <source>Only its line ends, its encoding or its permissions differ.</source>
        <translation>只有换行符、编码或权限不同。</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>有改动的文件</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Undo last apply</source>
        <translation>撤销上次应用</translation>
    </message>
    <message>
        <source>Apply checked</source>
        <translation>应用所选</translation>
    </message>
    <message>
        <source>Review Changes</source>
        <translation>查看改动</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The model changed a copy of %1. Applying writes the checked files there.</source>
        <translation>模型修改的是 %1 的副本。应用后，勾选的文件会写入该项目。</translation>
    </message>
    <message>
        <source>Files applied: %L1.</source>
        <translation>已应用 %L1 个文件。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>Undone, except for these, which have changed since: %1</source>
        <translation>已撤销，但以下文件之后又有改动，未撤销：%1</translation>
    </message>
    <message>
        <source>%1 · new</source>
        <translation>%1 · 新增</translation>
    </message>
    <message>
        <source>%1 · changed</source>
        <translation>%1 · 已修改</translation>
    </message>
    <message>
        <source>%1 · deleted</source>
        <translation>%1 · 已删除</translation>
    </message>
    <message>
        <source>Tools run or obey this file by themselves. Read it before you check it.</source>
        <translation>工具会自动运行或遵循此文件。勾选前请先阅读。</translation>
    </message>
    <message>
        <source>Nothing is left to apply.</source>
        <translation>没有待应用的改动。</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>The copy</source>
        <translation>副本</translation>
    </message>
</context>
<context>
    <name>sw::ui::ProviderForm</name>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Optional, such as OPENAI_API_KEY</source>
        <translation>OPENAI_API_KEY</translation>
    </message>
    <message>
        <source>Test the connection to list the models</source>
        <translation>测试连接以列出模型</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Protocol</source>
        <translation>协议(&amp;P)</translation>
    </message>
    <message>
        <source>API &amp;key</source>
        <translation>API 密钥(&amp;K)</translation>
    </message>
    <message>
        <source>Or key &amp;variable</source>
        <translation>密钥环境变量(&amp;V)</translation>
    </message>
    <message>
        <source>Model file</source>
        <translation>模型文件</translation>
    </message>
    <message>
        <source>Default &amp;model</source>
        <translation>默认模型(&amp;M)</translation>
    </message>
    <message>
        <source>Give either a key or the name of a variable, not both.</source>
        <translation>密钥和变量名只能填一个。</translation>
    </message>
    <message>
        <source>Kept in the system keychain. Local servers need none.</source>
        <translation>保存在系统密钥环中。本地服务器不需要。</translation>
    </message>
    <message>
        <source>A key is stored. Type to replace it.</source>
        <translation>已保存密钥。输入即可替换。</translation>
    </message>
    <message>
        <source>The address changed, so enter the key again.</source>
        <translation>地址已更改，请重新输入密钥。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Connected: %1 answered.</source>
        <translation>已连接：%1 已作答。</translation>
    </message>
    <message>
        <source>The server answers, but it has no models.</source>
        <translation>服务器有响应，但没有模型。</translation>
    </message>
    <message>
        <source>The server lists %L1 models. Choose one and test again to check that it answers.</source>
        <translation>服务器列出了 %L1 个模型。请选择一个并再次测试，确认它能作答。</translation>
    </message>
</context>
<context>
    <name>sw::ui::ProviderOptions</name>
    <message>
        <source>Headers</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Seconds of silence</source>
        <translation>无响应秒数</translation>
    </message>
    <message>
        <source>Price of input</source>
        <translation>输入价格</translation>
    </message>
    <message>
        <source>Price of output</source>
        <translation>输出价格</translation>
    </message>
    <message>
        <source>Its models call tools</source>
        <translation>其模型会调用工具</translation>
    </message>
    <message>
        <source>Name: value. {key} is the API key, ${NAME} a variable.</source>
        <translation>Name: value。{key} 是 API 密钥，${NAME} 是变量。</translation>
    </message>
    <message>
        <source>The system&apos;s. Or http://…, socks5://…, none</source>
        <translation>跟随系统。或 http://…、socks5://…、none</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Turn this off for a server that ignores tools. Skills are then loaded through plain prompting.</source>
        <translation>若服务器会忽略工具，请关闭此项。届时技能将通过普通提示来加载。</translation>
    </message>
    <message>
        <source>Give up after (s)</source>
        <translation>超时（秒）</translation>
    </message>
    <message>
        <source>$ per million tokens</source>
        <translation>美元 / 百万 token</translation>
    </message>
    <message>
        <source>Price of cached input</source>
        <translation>缓存输入价格</translation>
    </message>
    <message>
        <source>Cached input</source>
        <translation>缓存输入</translation>
    </message>
</context>
<context>
    <name>sw::ui::ProvidersDialog</name>
    <message>
        <source>Providers</source>
        <translation>服务商</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Make default</source>
        <translation>设为默认</translation>
    </message>
    <message>
        <source>No providers yet</source>
        <translation>还没有服务商</translation>
    </message>
    <message>
        <source>Add a service or a server that speaks the OpenAI protocol.</source>
        <translation>添加一个服务，或支持 OpenAI 协议的服务器。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>My server</source>
        <translation>我的服务器</translation>
    </message>
    <message>
        <source>Other Server…</source>
        <translation>其他服务器…</translation>
    </message>
    <message>
        <source>Storing the key…</source>
        <translation>正在保存密钥…</translation>
    </message>
    <message>
        <source>Discard your changes to “%1”?</source>
        <translation>放弃对“%1”的修改？</translation>
    </message>
    <message>
        <source>They have not been saved.</source>
        <translation>这些修改尚未保存。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>The model&apos;s file stays on this computer.</source>
        <translation>模型文件会保留在这台电脑上。</translation>
    </message>
    <message>
        <source>Its key is deleted from the keychain. Conversations are kept.</source>
        <translation>它的密钥会从密钥环中删除。对话会保留。</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>移除“%1”？</translation>
    </message>
</context>
<context>
    <name>sw::ui::QuickPicker</name>
    <message>
        <source>Nothing found.</source>
        <translation>未找到。</translation>
    </message>
    <message>
        <source>%L1 more. Type to narrow the list.</source>
        <translation>另有 %L1 项。输入文字可缩小范围。</translation>
    </message>
</context>
<context>
    <name>sw::ui::ResultsModel</name>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>No skill</source>
        <translation>无技能</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>With skill</source>
        <translation>使用技能</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
</context>
<context>
    <name>sw::ui::ResultsPane</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Does the skill help?</source>
        <translation>技能有帮助吗？</translation>
    </message>
    <message>
        <source>Run its cases with and without it. You get both pass rates, and a verdict if the evidence supports one.</source>
        <translation>分别在使用和不使用技能时运行用例。你会得到两个通过率；证据充分时还会得到结论。</translation>
    </message>
    <message>
        <source>The skill has been edited since this run.</source>
        <translation>此次运行之后技能已被修改。</translation>
    </message>
</context>
<context>
    <name>sw::ui::RolloutDialog</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>%1 for, %2 against</source>
        <translation>%1 赞成，%2 反对</translation>
    </message>
    <message>
        <source>%1 gets %2% of new conversations.</source>
        <translation>%1 承接 %2% 的新对话。</translation>
    </message>
    <message>
        <source>%1 was promoted.</source>
        <translation>%1 已转正。</translation>
    </message>
    <message>
        <source>%1 was rolled back. %2</source>
        <translation>%1 已回滚。%2</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Failure threshold</source>
        <translation>失败阈值</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>转正</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>回滚</translation>
    </message>
    <message>
        <source>Roll Out a Version</source>
        <translation>灰度发布版本</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话数</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>回答数</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>平均用时</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Vote in an answer&apos;s menu: it worked, or it failed in practice.</source>
        <translation>可在回答的菜单中投票：实际使用中有效或无效。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The channel has</source>
        <translation>频道当前使用</translation>
    </message>
    <message>
        <source>Its share of new conversations</source>
        <translation>它承接的新对话比例</translation>
    </message>
    <message>
        <source>Roll back past this share of failures</source>
        <translation>失败比例超过此值时回滚</translation>
    </message>
    <message>
        <source>An answer fails if it is incomplete, unfit or insufficient. The threshold holds from the candidate&apos;s fifth answer.</source>
        <translation>不完整、不符合 Schema 或信息不足的回答算作失败。阈值从候选的第五个回答起生效。</translation>
    </message>
    <message>
        <source>There is no other version yet. The History page makes releases.</source>
        <translation>还没有其他版本。可在历史页中发布。</translation>
    </message>
    <message>
        <source>Try another version on some of this channel&apos;s new conversations.</source>
        <translation>在此频道的部分新对话中试用另一个版本。</translation>
    </message>
</context>
<context>
    <name>sw::ui::RolloutNotice</name>
    <message>
        <source>Figures…</source>
        <translation>数据…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>sw::ui::RouteSettingsDialog</name>
    <message>
        <source>Synonyms</source>
        <translation>同义词</translation>
    </message>
    <message>
        <source>Where the embedding model runs</source>
        <translation>嵌入模型的运行位置</translation>
    </message>
    <message>
        <source>Embedding model</source>
        <translation>嵌入模型</translation>
    </message>
    <message>
        <source>Routing Settings</source>
        <translation>路由设置</translation>
    </message>
    <message>
        <source>invoice, bill, 发票
pull request, PR</source>
        <translation>发票, 账单, invoice
pull request, PR</translation>
    </message>
    <message>
        <source>Its model, such as text-embedding-3-small</source>
        <translation>模型名称，如 text-embedding-3-small</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>SYNONYMS</source>
        <translation>同义词</translation>
    </message>
    <message>
        <source>Words that mean the same, a group on each line. A request with one of them also finds the others.</source>
        <translation>意思相同的词，每行一组。请求中出现其中一个，也会匹配其余的。</translation>
    </message>
    <message>
        <source>EMBEDDING MODEL</source>
        <translation>嵌入模型</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A Model File…</source>
        <translation>模型文件…</translation>
    </message>
    <message>
        <source>Choose an Embedding Model</source>
        <translation>选择嵌入模型</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>模型 (*.gguf)</translation>
    </message>
    <message>
        <source>Route to the examples too, beside my own skills</source>
        <translation>除我自己的技能外，也路由到示例</translation>
    </message>
    <message>
        <source>It ranks by meaning as well as by words. It is sent the skills&apos; descriptions, the start of their instructions, the requests of their examples and trigger cases, and each message that is routed.</source>
        <translation>它在按词语排序之外还按语义排序。它会收到技能的描述、指令的开头部分、示例和触发用例中的请求，以及每条参与路由的消息。</translation>
    </message>
</context>
<context>
    <name>sw::ui::RoutingPage</name>
    <message>
        <source>Try a request</source>
        <translation>试一条请求</translation>
    </message>
    <message>
        <source>Trigger cases</source>
        <translation>触发用例</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>技能库</translation>
    </message>
    <message>
        <source>Synonyms and embedding model</source>
        <translation>同义词和嵌入模型</translation>
    </message>
    <message>
        <source>Indexing the library…</source>
        <translation>正在为技能库建立索引…</translation>
    </message>
    <message>
        <source>Ranking by words</source>
        <translation>按词语排序</translation>
    </message>
    <message>
        <source>%1 has %2 texts to read</source>
        <translation>%1 还有 %2 段文本要读</translation>
    </message>
    <message>
        <source>Ranking by words and by %1</source>
        <translation>按词语和 %1 排序</translation>
    </message>
    <message>
        <source>&amp;Ask the Model for Its Choice</source>
        <translation>询问模型的选择(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;top Routing Tests</source>
        <translation>停止路由测试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Synonyms and Embedding Model…</source>
        <translation>同义词和嵌入模型(&amp;S)…</translation>
    </message>
    <message>
        <source>Keep the Request: It Should Trigger</source>
        <translation>保存此请求：应触发</translation>
    </message>
    <message>
        <source>Keep the Request: It Should Not Trigger</source>
        <translation>保存此请求：不应触发</translation>
    </message>
    <message>
        <source>Catalogs</source>
        <translation>客户端清单</translation>
    </message>
    <message>
        <source>Show a Client&apos;s Catalo&amp;g</source>
        <translation>显示客户端的目录(&amp;G)</translation>
    </message>
</context>
<context>
    <name>sw::ui::RunFilesView</name>
    <message>
        <source>Save all…</source>
        <translation>全部保存…</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>另有 %L1 项</translation>
    </message>
    <message>
        <source>This answer made no file called %1.</source>
        <translation>此回答没有生成名为 %1 的文件。</translation>
    </message>
    <message>
        <source>Save the Files Into</source>
        <translation>将文件保存到</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 个文件</translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation>%L1 个文件</translation>
    </message>
</context>
<context>
    <name>sw::ui::RunningServersCard</name>
    <message>
        <source>Ports to look at</source>
        <translation>要查找的端口</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>A server that is already running</source>
        <translation>已在运行的服务器</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Looking for Ollama, LM Studio and llama.cpp…</source>
        <translation>正在查找 Ollama、LM Studio 和 llama.cpp…</translation>
    </message>
    <message>
        <source>None found. Start Ollama, LM Studio or llama.cpp, then look again.</source>
        <translation>未找到。请启动 Ollama、LM Studio 或 llama.cpp，然后重新查找。</translation>
    </message>
    <message>
        <source>no chat model yet</source>
        <translation>还没有聊天模型</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
</context>
<context>
    <name>sw::ui::SavePanel</name>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>全部保存(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Re&amp;vert to Saved</source>
        <translation>还原为已保存的版本(&amp;V)</translation>
    </message>
    <message>
        <source>Skillwright did not close in good order. Your unsaved text is back: %1.</source>
        <translation>Skillwright 上次未正常关闭。已找回你未保存的文本：%1。</translation>
    </message>
    <message>
        <source>Save as a copy…</source>
        <translation>另存为副本…</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>未保存。%1</translation>
    </message>
    <message>
        <source>This file was moved or deleted.</source>
        <translation>此文件已被移动或删除。</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>重新保存</translation>
    </message>
    <message>
        <source>Load theirs</source>
        <translation>载入对方的版本</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Another program changed this file, so yours cannot be saved yet. Whichever you choose, Undo brings back the other.</source>
        <translation>此文件已被其他程序修改，暂时无法保存你的版本。无论选哪个，撤销都能找回另一个。</translation>
    </message>
    <message>
        <source>Another program changed this file, and it is never written over as it is now. %1</source>
        <translation>此文件已被其他程序修改，以它现在的状态不会被覆盖。%1</translation>
    </message>
</context>
<context>
    <name>sw::ui::ScriptPanel</name>
    <message>
        <source>Arguments</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Put a file in its working folder</source>
        <translation>向其工作文件夹放入文件</translation>
    </message>
    <message>
        <source>Environment and permissions</source>
        <translation>环境和权限</translation>
    </message>
    <message>
        <source>R&amp;un the Script</source>
        <translation>运行脚本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Stop the Script</source>
        <translation>停止脚本(&amp;S)</translation>
    </message>
    <message>
        <source>Make Its &amp;Virtual Environment</source>
        <translation>创建虚拟环境(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Withdraw Consent for Its Scripts</source>
        <translation>撤销脚本授权(&amp;W)</translation>
    </message>
    <message>
        <source>End Its &amp;Pause</source>
        <translation>结束暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Done in %L1 s.</source>
        <translation>已完成，用时 %L1 秒。</translation>
    </message>
    <message>
        <source>Make its environment</source>
        <translation>创建它的环境</translation>
    </message>
    <message>
        <source>Grant anew and run</source>
        <translation>重新授权并运行</translation>
    </message>
    <message>
        <source>Save and run</source>
        <translation>保存并运行</translation>
    </message>
    <message>
        <source>Forget Its Added Packages</source>
        <translation>清除为它添加的包</translation>
    </message>
    <message>
        <source>Tool Folders…</source>
        <translation>工具文件夹…</translation>
    </message>
</context>
<context>
    <name>sw::ui::SearchPane</name>
    <message>
        <source>Find in files</source>
        <translation>在文件中查找</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Where to search</source>
        <translation>搜索范围</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>This skill</source>
        <translation>此技能</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>整个技能库</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>These are the first %L1 matches. Narrow the search to replace.</source>
        <translation>这是前 %L1 个匹配项。要替换，请缩小搜索范围。</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>Matches: %L1. Files: %L2.</source>
        <translation>匹配：%L1 处。文件：%L2 个。</translation>
    </message>
    <message>
        <source>Not searched, being too large or not Unicode: %1.</source>
        <translation>因太大或不是 Unicode 而未搜索：%1。</translation>
    </message>
    <message>
        <source>That would change more files than the limit of %1.</source>
        <translation>要修改的文件超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>Replaced: %L1. The files are drafts until you save them.</source>
        <translation>已替换 %L1 处。保存之前，这些文件都是草稿。</translation>
    </message>
    <message>
        <source>These cannot be edited: %1.</source>
        <translation>这些文件无法编辑：%1。</translation>
    </message>
</context>
<context>
    <name>sw::ui::SetupDialog</name>
    <message>
        <source>What answers</source>
        <translation>由谁回答</translation>
    </message>
    <message>
        <source>Skills, highest priority first</source>
        <translation>技能，优先级高的在前</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Higher priority</source>
        <translation>提高优先级</translation>
    </message>
    <message>
        <source>Lower priority</source>
        <translation>降低优先级</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Use the unsaved draft, if there is one</source>
        <translation>如有未保存的草稿，则使用草稿</translation>
    </message>
    <message>
        <source>Load others on demand</source>
        <translation>按需加载其他技能</translation>
    </message>
    <message>
        <source>Fallback skill</source>
        <translation>兜底技能</translation>
    </message>
    <message>
        <source>Base prompt</source>
        <translation>基础提示词</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>VALUES</source>
        <translation>参数值</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>BASE PROMPT</source>
        <translation>基础提示词</translation>
    </message>
    <message>
        <source>Optional. It stands before the skills in the system prompt.</source>
        <translation>可选。它在系统提示词中位于技能之前。</translation>
    </message>
    <message>
        <source>It answers a message that no skill is near to, and for which the model chooses none</source>
        <translation>当消息不接近任何技能，且模型也未选择技能时，由它回答</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>SKILLS, BY PRIORITY</source>
        <translation>技能（按优先级）</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Version: %1</source>
        <translation>版本：%1</translation>
    </message>
    <message>
        <source>The model and the settings below are for the steps that have none.</source>
        <translation>下面的模型和设置用于未指定它们的步骤。</translation>
    </message>
    <message>
        <source>With no skill, the model answers by itself.</source>
        <translation>没有技能时，模型会自行回答。</translation>
    </message>
    <message>
        <source>This skill has no parameters.</source>
        <translation>此技能没有参数。</translation>
    </message>
    <message>
        <source>No fallback</source>
        <translation>不兜底</translation>
    </message>
    <message>
        <source>Answer with no skill</source>
        <translation>不用技能回答</translation>
    </message>
    <message>
        <source>Search skills</source>
        <translation>搜索技能</translation>
    </message>
    <message>
        <source>No fallback skill</source>
        <translation>无兜底技能</translation>
    </message>
    <message>
        <source>Fall back on %1</source>
        <translation>用 %1 兜底</translation>
    </message>
    <message>
        <source>Choose one, or type a range such as ^1.2</source>
        <translation>选择一个版本，或输入 ^1.2 这样的范围</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>当前为 %1</translation>
    </message>
    <message>
        <source>No flow</source>
        <translation>无流程</translation>
    </message>
    <message>
        <source>One model answers with the skills</source>
        <translation>由一个模型借助技能回答</translation>
    </message>
    <message>
        <source>Search flows</source>
        <translation>搜索流程</translation>
    </message>
    <message>
        <source>Skills answer, not a flow</source>
        <translation>由技能回答，而非流程</translation>
    </message>
    <message>
        <source>The flow %1 answers</source>
        <translation>由流程 %1 回答</translation>
    </message>
    <message>
        <source>LIMITS ON TOOL USE</source>
        <translation>工具使用上限</translation>
    </message>
</context>
<context>
    <name>sw::ui::ShareActions</name>
    <message>
        <source>U&amp;ndo the Skill&apos;s Last Install or Update…</source>
        <translation>撤销技能的上次安装或更新(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Pack as a .skill File…</source>
        <translation>打包为 .skill 文件(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Deliver to a Client…</source>
        <translation>交付到客户端(&amp;D)…</translation>
    </message>
    <message>
        <source>Install from a &amp;File…</source>
        <translation>从文件安装(&amp;F)…</translation>
    </message>
    <message>
        <source>Install a Skill</source>
        <translation>安装技能</translation>
    </message>
    <message>
        <source>Skills (*.skill *.zip)</source>
        <translation>技能 (*.skill *.zip)</translation>
    </message>
    <message>
        <source>Install from a F&amp;older…</source>
        <translation>从文件夹安装(&amp;O)…</translation>
    </message>
    <message>
        <source>Install from &amp;Git…</source>
        <translation>从 Git 安装(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Browse a Catalog…</source>
        <translation>浏览技能源(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Remove a Catalog…</source>
        <translation>移除技能源(&amp;R)…</translation>
    </message>
    <message>
        <source>Check for &amp;Updates…</source>
        <translation>检查更新(&amp;U)…</translation>
    </message>
    <message>
        <source>There are updates for: %1.</source>
        <translation>以下技能有更新：%1。</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Add a Catalog</source>
        <translation>添加技能源</translation>
    </message>
    <message>
        <source>Install from Git</source>
        <translation>从 Git 安装</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The repository&apos;s address</source>
        <translation>仓库地址</translation>
    </message>
    <message>
        <source>Add a catalog…</source>
        <translation>添加技能源…</translation>
    </message>
    <message>
        <source>Any git repository that holds skills</source>
        <translation>任何含有技能的 git 仓库</translation>
    </message>
    <message>
        <source>Choose one to forget. Its skills stay.</source>
        <translation>选择要移除的技能源。已安装的技能会保留。</translation>
    </message>
    <message>
        <source>Search catalogs</source>
        <translation>搜索技能源</translation>
    </message>
    <message>
        <source>“%1” has no install or update to undo.</source>
        <translation>“%1”没有可撤销的安装或更新。</translation>
    </message>
    <message>
        <source>Remove “%1” again?</source>
        <translation>撤销安装并移除“%1”？</translation>
    </message>
    <message>
        <source>Bring back “%1” as it was before?</source>
        <translation>将“%1”恢复为之前的样子？</translation>
    </message>
    <message>
        <source>Its folder as it is now goes to the trash.</source>
        <translation>它现在的文件夹会移到回收站。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Pack the Skill</source>
        <translation>打包技能</translation>
    </message>
    <message>
        <source>Skills (*.skill)</source>
        <translation>技能 (*.skill)</translation>
    </message>
    <message>
        <source>Packed into %1.</source>
        <translation>已打包到 %1。</translation>
    </message>
    <message>
        <source>Pack a valid copy instead</source>
        <translation>改为打包合规副本</translation>
    </message>
    <message>
        <source>Such as owner/repo, or any page of it from your browser. Put #name after it for a branch, a tag or a commit. Nothing is installed yet.</source>
        <translation>例如 owner/repo，或浏览器中该仓库任一页面的地址。在后面加 #名称 可指定分支、标签或提交。此时还不会安装任何内容。</translation>
    </message>
    <message>
        <source>Pack it with them</source>
        <translation>仍然打包</translation>
    </message>
</context>
<context>
    <name>sw::ui::SkillBar</name>
    <message>
        <source>+ Skill</source>
        <translation>+ 技能</translation>
    </message>
    <message>
        <source>Add a skill</source>
        <translation>添加技能</translation>
    </message>
    <message>
        <source>The open skill is not in this chat. Click to add it.</source>
        <translation>当前打开的技能不在此聊天中。点击即可添加。</translation>
    </message>
    <message>
        <source>%1 · off</source>
        <translation>%1 · 已停用</translation>
    </message>
    <message>
        <source>%1
Click to set its values and priority.</source>
        <translation>%1
点击设置其参数值和优先级。</translation>
    </message>
    <message>
        <source>%1 · broken</source>
        <translation>%1 · 有错误</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>在 %1 中</translation>
    </message>
</context>
<context>
    <name>sw::ui::SkillCard</name>
    <message>
        <source>Name and description</source>
        <translation>名称和描述</translation>
    </message>
    <message>
        <source>All fields ›</source>
        <translation>所有字段 ›</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>No description yet. A model chooses a skill by it.</source>
        <translation>还没有描述。模型根据描述来选择技能。</translation>
    </message>
</context>
<context>
    <name>sw::ui::SkillDocument</name>
    <message>
        <source>The text has changed since this was found. Try again.</source>
        <translation>发现此问题之后文本已有变化。请重试。</translation>
    </message>
</context>
<context>
    <name>sw::ui::StepCard</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>%L1 tokens</source>
        <translation>%L1 个 token</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>not run yet</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>before a change: %1</source>
        <translation>修改前：%1</translation>
    </message>
</context>
<context>
    <name>sw::ui::StepForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What it runs</source>
        <translation>运行的内容</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Take from…</source>
        <translation>取自…</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>RUNS</source>
        <translation>运行内容</translation>
    </message>
    <message>
        <source>ARGUMENTS</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>Each stays one argument, whatever is filled into it.</source>
        <translation>无论填入什么，每一项都仍是一个参数。</translation>
    </message>
    <message>
        <source>PARAMETERS</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>ROUNDS</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>If it has not accepted by the last, the step fails.</source>
        <translation>若到最后一轮仍未接受，此步骤即失败。</translation>
    </message>
    <message>
        <source>TIME LIMIT</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>the usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>STANDARD INPUT</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>MESSAGE</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>{step} stands for a step&apos;s output, and {step.field} for a field of it.</source>
        <translation>{step} 代表某个步骤的输出，{step.field} 代表其中的字段。</translation>
    </message>
    <message>
        <source>THE ANSWER</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>WHAT THIS FLOW IS FOR</source>
        <translation>此流程的用途</translation>
    </message>
    <message>
        <source>Left empty, it is the last step&apos;s output.</source>
        <translation>留空则为最后一个步骤的输出。</translation>
    </message>
    <message>
        <source>Drag from one box to another to connect them. To part them, click the line and press Delete.</source>
        <translation>从一个方框拖到另一个即可连接。若要断开，点击连线并按 Delete。</translation>
    </message>
    <message>
        <source>The step “%1” is gone.</source>
        <translation>步骤“%1”已不存在。</translation>
    </message>
    <message>
        <source>its message</source>
        <translation>它的消息</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>A fixed value…</source>
        <translation>固定值…</translation>
    </message>
</context>
<context>
    <name>sw::ui::StepList</name>
    <message>
        <source>not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Earlier calls: %L1</source>
        <translation>更早的调用：%L1 次</translation>
    </message>
</context>
<context>
    <name>sw::ui::StepPane</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Write a message and run the flow.</source>
        <translation>写一条消息并运行流程。</translation>
    </message>
</context>
<context>
    <name>sw::ui::StepResultView</name>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看详情</translation>
    </message>
    <message>
        <source>INPUT</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>OUTPUT</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Rerun from here</source>
        <translation>从这里重新运行</translation>
    </message>
    <message>
        <source>not run yet</source>
        <translation>尚未运行</translation>
    </message>
</context>
<context>
    <name>sw::ui::SuggestionList</name>
    <message>
        <source>Accept all</source>
        <translation>全部接受</translation>
    </message>
    <message>
        <source>Not taken</source>
        <translation>未采用</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>New file %1</source>
        <translation>新文件 %1</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>%1 can no longer be edited.</source>
        <translation>%1 已无法编辑。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>建议</translation>
    </message>
</context>
<context>
    <name>sw::ui::SuiteBar</name>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Judge, routing and budget</source>
        <translation>评审、路由和预算</translation>
    </message>
    <message>
        <source>Repeats: auto</source>
        <translation>重复：自动</translation>
    </message>
    <message>
        <source>All With Cases</source>
        <translation>所有带用例的技能</translation>
    </message>
    <message>
        <source>Changed Since the Last Commit</source>
        <translation>最近一次提交后有改动的</translation>
    </message>
    <message>
        <source>Changed Since Another Commit…</source>
        <translation>其他提交后有改动的…</translation>
    </message>
    <message>
        <source>No Skill</source>
        <translation>无技能</translation>
    </message>
    <message>
        <source>The Last Commit</source>
        <translation>最近一次提交</translation>
    </message>
    <message>
        <source>Another Commit…</source>
        <translation>其他提交…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>All with cases</source>
        <translation>所有带用例的技能</translation>
    </message>
    <message>
        <source>Changed since %1</source>
        <translation>%1 之后有改动的</translation>
    </message>
    <message>
        <source>No skill</source>
        <translation>无技能</translation>
    </message>
</context>
<context>
    <name>sw::ui::SuitePane</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>此次运行</translation>
    </message>
    <message>
        <source>Running the suspects again: %L1 of %L2 requests</source>
        <translation>正在重跑可疑的技能：%L1 / %L2 个请求</translation>
    </message>
    <message>
        <source>%L1 of %L2 requests</source>
        <translation>%L1 / %L2 个请求</translation>
    </message>
    <message>
        <source>Export Summary as Markdown…</source>
        <translation>将摘要导出为 Markdown…</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Export Report as JUnit…</source>
        <translation>将报告导出为 JUnit…</translation>
    </message>
    <message>
        <source>JUnit (*.xml)</source>
        <translation>JUnit (*.xml)</translation>
    </message>
    <message>
        <source>No skill with cases has changed since %1.</source>
        <translation>%1 之后，带用例的技能都没有改动。</translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Skills whose cases need a work folder: %L1.</source>
        <translation>用例需要工作文件夹的技能：%L1 个。</translation>
    </message>
    <message>
        <source>Turn it on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>尚未运行</translation>
    </message>
</context>
<context>
    <name>sw::ui::SuiteResults</name>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Did any skill get worse?</source>
        <translation>有技能变差了吗？</translation>
    </message>
    <message>
        <source>Run the cases of every skill, or of those that changed since a commit. A skill that looks worse is run again before it counts.</source>
        <translation>运行所有技能的用例，或只运行某次提交后有改动的技能。看起来变差的技能会重跑一次才下结论。</translation>
    </message>
    <message>
        <source>%1 · second run</source>
        <translation>%1 · 第二次运行</translation>
    </message>
    <message>
        <source>Search cases</source>
        <translation>搜索用例</translation>
    </message>
</context>
<context>
    <name>sw::ui::SuiteTable</name>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
</context>
<context>
    <name>sw::ui::SummaryCards</name>
    <message>
        <source>VERDICT</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>COST PER ANSWER</source>
        <translation>每个回答的开销</translation>
    </message>
    <message>
        <source>PASS RATE BY RUN</source>
        <translation>历次通过率</translation>
    </message>
    <message>
        <source>■ routing, now %1</source>
        <translation>■ 路由，当前 %1</translation>
    </message>
</context>
<context>
    <name>sw::ui::TestControls</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>sw::ui::ThreadView</name>
    <message>
        <source>Answers</source>
        <translation>回答</translation>
    </message>
</context>
<context>
    <name>sw::ui::ToolFoldersDialog</name>
    <message>
        <source>Tool Folders</source>
        <translation>工具文件夹</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Your own tools in the sandbox</source>
        <translation>在沙箱中使用你自己的工具</translation>
    </message>
    <message>
        <source>Every script and command can read all that is in the ticked folders, and change nothing. Their programs come before the system&apos;s, in this order.</source>
        <translation>每个脚本和命令都能读取所勾选文件夹中的全部内容，但不能修改。其中的程序按此顺序优先于系统的程序。</translation>
    </message>
    <message>
        <source>No pyenv, nvm or ~/.local/bin was found.</source>
        <translation>未找到 pyenv、nvm 或 ~/.local/bin。</translation>
    </message>
</context>
<context>
    <name>sw::ui::ToolRow</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>lines: %L1</source>
        <translation>%L1 行</translation>
    </message>
    <message>
        <source>Unreadable call</source>
        <translation>无法读取的调用</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>sw::ui::Transcript</name>
    <message>
        <source>Show earlier messages</source>
        <translation>显示更早的消息</translation>
    </message>
    <message>
        <source>Show later messages</source>
        <translation>显示之后的消息</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
</context>
<context>
    <name>sw::ui::TrialPane</name>
    <message>
        <source>Open in Compare</source>
        <translation>在对比中打开</translation>
    </message>
</context>
<context>
    <name>sw::ui::TriggerModel</name>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Should trigger</source>
        <translation>应触发</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Taken by</source>
        <translation>被谁选走</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>问题所在</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>That request is a test case, so change it on the Evaluate page.</source>
        <translation>该请求是测试用例，请在“评测”页修改。</translation>
    </message>
    <message>
        <source>Yes (test case)</source>
        <translation>是（测试用例）</translation>
    </message>
    <message>
        <source>No (test case)</source>
        <translation>否（测试用例）</translation>
    </message>
</context>
<context>
    <name>sw::ui::TriggersPane</name>
    <message>
        <source>Trigger cases</source>
        <translation>触发用例</translation>
    </message>
    <message>
        <source>A new request</source>
        <translation>新请求</translation>
    </message>
    <message>
        <source>&amp;Run the Trigger Cases</source>
        <translation>运行触发用例(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Improve the &amp;Description…</source>
        <translation>改进描述(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Paste Trigger Cases</source>
        <translation>粘贴触发用例(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit the Selected Trigger Case</source>
        <translation>编辑所选触发用例(&amp;E)</translation>
    </message>
    <message>
        <source>Show the Selected Case&apos;s Ran&amp;king</source>
        <translation>显示所选用例的排名(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Inspect the Model&apos;s Choice</source>
        <translation>查看模型选择的详情(&amp;I)</translation>
    </message>
    <message>
        <source>Re&amp;move Trigger Cases</source>
        <translation>移除触发用例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Undo the Change to Trigger Cases</source>
        <translation>撤销对触发用例的修改(&amp;U)</translation>
    </message>
    <message>
        <source>Is it chosen when it should be, and only then?</source>
        <translation>它是否在该选时被选中，且仅在那时？</translation>
    </message>
    <message>
        <source>Add about ten requests that are for this skill, and ten near misses that are not. They run against the whole library.</source>
        <translation>添加约十条适用于此技能的请求，以及十条相近但不适用的请求。它们会针对整个技能库运行。</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>粘贴列表</translation>
    </message>
    <message>
        <source>Add a request, as a user would write it</source>
        <translation>按用户的写法添加一条请求</translation>
    </message>
    <message>
        <source>Should trigger</source>
        <translation>应触发</translation>
    </message>
    <message>
        <source>Should not</source>
        <translation>不应触发</translation>
    </message>
    <message>
        <source>These cases</source>
        <translation>这些用例</translation>
    </message>
    <message>
        <source>Improve…</source>
        <translation>改进…</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看详情</translation>
    </message>
    <message>
        <source>Open a skill first</source>
        <translation>请先打开一个技能</translation>
    </message>
    <message>
        <source>by the ranking alone</source>
        <translation>仅按排名</translation>
    </message>
    <message>
        <source>chosen by %1</source>
        <translation>由 %1 选择</translation>
    </message>
    <message>
        <source>edited since this run</source>
        <translation>此次运行之后有修改</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>This skill is bundled. Changing a case saves your own copy of it.</source>
        <translation>这是内置技能。修改用例会保存一份你自己的副本。</translation>
    </message>
</context>
<context>
    <name>sw::ui::TryPane</name>
    <message>
        <source>%1 · weak</source>
        <translation>%1 · 较弱</translation>
    </message>
    <message>
        <source>Too few of the words are in its name, description or requests for it to count as near</source>
        <translation>其名称、描述或请求中匹配的词太少，算不上接近</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Type a request as a user would. Enter asks the model which skill it would load.</source>
        <translation>像用户那样输入请求。按 Enter 询问模型会加载哪个技能。</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Which skill gets a request?</source>
        <translation>请求会交给哪个技能？</translation>
    </message>
    <message>
        <source>Type one above. The library is ranked as you type, with the words and rules behind each score.</source>
        <translation>在上方输入一条请求。技能库会随输入实时排序，并显示每个得分背后的词语和规则。</translation>
    </message>
    <message>
        <source>No skill has any of these words</source>
        <translation>没有技能含有这些词</translation>
    </message>
    <message>
        <source>Put them into a description or a keyword, or add synonyms or an embedding model in the routing settings.</source>
        <translation>请把它们写进描述或关键词，或在路由设置中添加同义词或嵌入模型。</translation>
    </message>
    <message>
        <source>Ask the model</source>
        <translation>询问模型</translation>
    </message>
    <message>
        <source>Should trigger it</source>
        <translation>应触发它</translation>
    </message>
    <message>
        <source>Should not</source>
        <translation>不应触发</translation>
    </message>
    <message>
        <source>Keep this request as a trigger case of the open skill</source>
        <translation>把此请求保存为当前技能的触发用例</translation>
    </message>
    <message>
        <source>Write a request first.</source>
        <translation>请先写一条请求。</translation>
    </message>
    <message>
        <source>%1 is choosing…</source>
        <translation>%1 正在选择…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>This request is a trigger case or an example. It is ranked as in a test, without itself in the index.</source>
        <translation>此请求是触发用例或示例。它按测试时的方式排序，自身不计入索引。</translation>
    </message>
    <message>
        <source>“%1” is not in the ranking.</source>
        <translation>“%1”不在排名中。</translation>
    </message>
    <message>
        <source>“%1” is number %2.</source>
        <translation>“%1”排第 %2。</translation>
    </message>
    <message>
        <source>The library is small, so the model sees every skill.</source>
        <translation>技能库较小，模型能看到所有技能。</translation>
    </message>
    <message>
        <source>The model sees the first %1.</source>
        <translation>模型能看到前 %1 个。</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看详情</translation>
    </message>
    <message>
        <source>%1 chose no skill.</source>
        <translation>%1 没有选择任何技能。</translation>
    </message>
    <message>
        <source>%1 chose %2.</source>
        <translation>%1 选择了 %2。</translation>
    </message>
    <message>
        <source>It is now among the skill&apos;s trigger cases.</source>
        <translation>已加入该技能的触发用例。</translation>
    </message>
    <message>
        <source>Open a skill and write a request first.</source>
        <translation>请先打开一个技能并输入请求。</translation>
    </message>
    <message>
        <source>The examples are left out, unless the routing settings ask for them.</source>
        <translation>示例不参与路由，除非在路由设置中启用。</translation>
    </message>
</context>
<context>
    <name>sw::ui::TurnView</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Earlier version</source>
        <translation>上一个版本</translation>
    </message>
    <message>
        <source>Later version</source>
        <translation>下一个版本</translation>
    </message>
</context>
<context>
    <name>sw::ui::UpdatesDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Installed skills</source>
        <translation>已安装的技能</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Asking the sources…</source>
        <translation>正在查询来源…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>检查计划</translation>
    </message>
    <message>
        <source>Check only when I ask</source>
        <translation>仅手动检查</translation>
    </message>
    <message>
        <source>Check every day</source>
        <translation>每天检查</translation>
    </message>
    <message>
        <source>Check every week</source>
        <translation>每周检查</translation>
    </message>
    <message>
        <source>No skill has been installed yet. The Share menu installs them.</source>
        <translation>还没有安装过技能。可通过“分享”菜单安装。</translation>
    </message>
    <message>
        <source>Yours now</source>
        <translation>你现在的</translation>
    </message>
    <message>
        <source>After the update</source>
        <translation>更新后</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>The source&apos;s</source>
        <translation>来源的</translation>
    </message>
    <message>
        <source>You and the source both changed these parts of %1. All else is merged.</source>
        <translation>你和来源都修改了 %1 的这些部分。其余内容已合并。</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>已更新</translation>
    </message>
    <message>
        <source>Updated. Share › Undo takes it back.</source>
        <translation>已更新。可通过“分享 › 撤销”撤回。</translation>
    </message>
</context>
<context>
    <name>sw::ui::ValueEditor</name>
    <message>
        <source>Your message</source>
        <translation>你的消息</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Not specified</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>%1: JSON</source>
        <translation>%1：JSON</translation>
    </message>
</context>
<context>
    <name>sw::ui::VisualEditor</name>
    <message>
        <source>%1
Ctrl+click opens it</source>
        <translation>%1
按住 Ctrl 单击可打开</translation>
    </message>
    <message>
        <source>A parameter. Double-click to try another value</source>
        <translation>参数。双击可试用其他值</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste as Plain Text</source>
        <translation>粘贴为纯文本</translation>
    </message>
    <message>
        <source>Add “%1” to the Dictionary</source>
        <translation>将“%1”添加到词典</translation>
    </message>
    <message>
        <source>The word could not be stored for the next start.</source>
        <translation>无法保存该词，下次启动时不会保留。</translation>
    </message>
</context>
<context>
    <name>sw::ui::WorkSwitch</name>
    <message>
        <source>Work folder · suggested</source>
        <translation>工作文件夹 · 建议开启</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>Let the model run commands and make files, in a sandbox</source>
        <translation>让模型在沙箱中运行命令并生成文件</translation>
    </message>
    <message>
        <source>Project…</source>
        <translation>项目…</translation>
    </message>
    <message>
        <source>Let the model work on a copy of a folder</source>
        <translation>让模型在某个文件夹的副本上工作</translation>
    </message>
    <message>
        <source>Choose a Project</source>
        <translation>选择项目</translation>
    </message>
    <message>
        <source>That folder cannot be a project.</source>
        <translation>该文件夹不能作为项目。</translation>
    </message>
    <message>
        <source>A client always has one</source>
        <translation>客户端总是有工作文件夹</translation>
    </message>
</context>
<context>
    <name>sw::ui::WorkbookView</name>
    <message>
        <source>In the reference: %1</source>
        <translation>参照中为：%1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>工作表</translation>
    </message>
</context>
</TS>
