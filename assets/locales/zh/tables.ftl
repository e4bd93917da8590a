table-seven = 7 英尺
table-seven-about = 酒吧和联赛常用的美式球台。
table-eight = 8 英尺
table-eight-about = 家用最常见的美式球台。
table-nine = 9 英尺
table-nine-about = 全尺寸的美式球台。
table-tournament = 比赛台
table-tournament-about = 9 英尺，职业比赛用的窄袋口和快台呢。
table-snooker = 斯诺克
table-snooker-about = 12 英尺，球较小，袋口窄，袋角为圆弧。
table-heyball = 中式八球
table-heyball-about = 9 英尺，美式球，斯诺克式的圆弧袋角。
table-carom = 开伦
table-carom-about = 10 英尺，球较大，台呢快，没有袋口。

cloth-grade = { $grade ->
    [tournament] 比赛台呢
   *[club] 球房台呢
}
tables-title = 球台
tables-more = 更多球台…
tables-edit = 修改数据
tables-delete = 删除
tables-delete-surely = 再按一次删除
tables-measure = 测量我的球台…

my-table-open = 我的球台…
my-table-title = 我的球台
my-table-kind = 类型
my-table-kind-about = 带上卷尺和秒表，到你的真实球台旁。量几个尺寸，打四杆球，就能在这里得到一张手感相近的球台。
my-table-size = 尺寸
my-table-size-about = 测量台面：从一边库边的尖端，量到对面库边的尖端。
my-table-pockets = 袋口
my-table-pockets-about = 测量两侧库边尖角之间的距离。圆弧袋角则量最窄处。
my-table-lag = 比球
my-table-lag-about = 从开球线把球滚向底库，让它弹回后停在顶库前，不碰顶库。分别记下去程和回程的时间，用手机录像最方便。
my-table-kick = 一库
my-table-kick-about = 从顶库一侧的底袋口，对准圈出的星位滚出母球，不加塞，力度与完美的比球相同。记下它碰第二库的位置，从底库量起。
my-table-corner-five = 角五
my-table-corner-five-about = 从同一个角，对准圈出的星位，按大球所示加顺塞，力度以轻轻弹离第四库为宜。如果球先碰顶库，就量它到长库的距离，记为负数。
my-table-stun = 定杆
my-table-stun-about = 如图把球摆在中线上：1 号球距顶库一个星位，2 号球两个半。用定杆把 1 号球打向 2 号球，让 2 号球碰底库后回到球台中央。量到 1 号球的球心。
my-table-outcome = 结果
my-table-outcome-about = 保存后，练习、训练和比赛都可以选用这张球台。

my-table-most-like = 最接近的球台
my-table-tape = 卷尺的单位
my-table-unit = { $unit ->
    [seconds] 秒
    [inches] 英寸
   *[centimetres] 厘米
}
my-table-head = 顶库
my-table-foot = 底库
my-table-length = 长度
my-table-width = 宽度
my-table-corner-mouth = 底袋
my-table-side-mouth = 中袋
my-table-lag-out = 到达底库的时间
my-table-lag-back = 从底库到停下的时间
my-table-lag-gap = 停下时到顶库的距离
my-table-kick-landing = 第二库碰点到底库
my-table-third-cushion = 第三库碰点到底库
my-table-fourth-cushion = 第四库碰点到顶库
my-table-stun-follow = 1 号球越过 2 号球原位的距离
my-table-skipping = 输入数字或拖动滑块。未勾选的项目会跳过，显示的是标准球台的数值。
my-table-refused = { $given }不在 { $least }到 { $most }之间，请检查单位。
my-table-dropped = 另有 { $count } 项数据与这张球台不符，需要重新填写。
my-table-next = 下一步
my-table-back = 上一步

my-table-unfitted = 没有测量任何一杆，台呢和库边保持标准值。
my-table-fits-closely = 拟合出的球台与你的数据非常吻合。
my-table-fits-fairly = 拟合出的球台与你的数据基本吻合。
my-table-fits-poorly = 这些数据互相矛盾，请重打吻合度差的那几杆。
my-table-yours = 你的数据
my-table-fitted = 拟合值
my-table-standard = 标准值
my-table-close = 很好
my-table-fair = 尚可
my-table-poor = 差
my-table-findings = 与标准球台相比
my-table-cloth-speed = 台呢速度
my-table-cloth-grip = 台呢摩擦
my-table-cushion-bounce = 库边弹性
my-table-cushion-grip = 库边摩擦
my-table-name = 名称
my-table-usual-name = { $number ->
    [1] 我的球台
   *[other] 我的球台 { $number }
}
my-table-save = 保存并使用
my-table-replace = 替换并使用
my-table-saved = 已保存“{ $name }”。
