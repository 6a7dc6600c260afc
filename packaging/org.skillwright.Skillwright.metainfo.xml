<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.skillwright.Skillwright</id>
  <name>Skillwright</name>
  <summary>Write, test and share skills for language models</summary>
  <summary xml:lang="zh-CN">编写、测试和分享大语言模型的技能</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Edit a SKILL.md visually, as text or in a form. Chat with it, compare its answers
      side by side, run its test cases against a baseline, mend its routing, and deliver it to your
      clients.
    </p>
    <p xml:lang="zh-CN">以可视化、文本或表单方式编辑 SKILL.md。与技能聊天，并排对比回答，对照基线运行测试用例，修正路由，再交付到你的客户端。</p>
  </description>
  <launchable type="desktop-id">org.skillwright.Skillwright.desktop</launchable>
  <provides>
    <binary>skillwright</binary>
    <binary>skillwright-cli</binary>
  </provides>
  <releases>
    <release version="0.2.0" date="2027-01-03"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
