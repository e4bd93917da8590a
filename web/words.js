// What the page says while the game cannot.

const WORDS = {
  loading: ["Loading…", "正在加载…"],
  reload: ["Reload", "重新加载"],
  playHere: ["Play here", "在这里玩"],
  paste: ["Paste the link or code here:", "请在这里粘贴链接或代码："],
  oldBrowser: [
    "This browser is too old for Runout. Please update it.",
    "此浏览器版本太旧，无法运行 Runout，请更新浏览器。",
  ],
  noWebGl: [
    "Runout needs WebGL 2, which this browser does not offer. Turn on hardware acceleration, or try another browser.",
    "Runout 需要 WebGL 2，但此浏览器未提供。请开启硬件加速，或换一个浏览器。",
  ],
  notLoaded: [
    "Runout could not be loaded. Check the connection, and try again.",
    "Runout 未能加载，请检查网络后重试。",
  ],
  graphicsLost: [
    "The browser has stopped the game's graphics. Reload to go on from your last shot.",
    "浏览器中断了游戏的画面。重新加载后可从上一杆继续。",
  ],
  failed: [
    "Runout has failed. Reload to go on from your last shot.",
    "Runout 出错了。重新加载后可从上一杆继续。",
  ],
  otherTab: ["Runout is open in another tab.", "Runout 已在另一个标签页中打开。"],
  waitingForTab: [
    "Waiting for another tab of Runout. If this lasts, close that one.",
    "正在等待另一个 Runout 标签页。如果一直没有反应，请将它关闭。",
  ],
};

const language = new URLSearchParams(location.search).get("lang") ?? navigator.language;
const isChinese = language.toLowerCase().startsWith("zh");
document.documentElement.lang = isChinese ? "zh-CN" : "en";

export const words = (key) => WORDS[key][Number(isChinese)];
