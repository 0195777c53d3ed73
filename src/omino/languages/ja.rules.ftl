## The variants' rules in brief

variant-clause-trinudo = 面積が3より大きいブロックはない
variant-clause-all-odd = ブロックの面積はすべて奇数
variant-clause-all-even = ブロックの面積はすべて偶数
variant-clause-no-rectangles = 長方形のブロックはない
variant-clause-all-rectangles = ブロックはすべて長方形
variant-clause-no-2x2 = 2×2のマスを含むブロックはない
variant-clause-symmetry-area = ブロックはすべて点対称
variant-clause-snake-pit = ブロックはすべてヘビの形
variant-clause-snake-size = ヘビの長さは2マス以上
variant-clause-snake-path = ヘビは幅1マスで枝分かれしない
variant-clause-snake-apart = ヘビは自分の体に角でも触れない
variant-clause-snake-circle = 丸のマスはヘビの端になる
variant-clause-snake-grey = 灰色のマスはヘビの端にならない
variant-clause-nonconsecutive = 接するブロックの面積の差は1にならない
variant-clause-checkered = ブロックは2色で塗り分けられる
variant-clause-checkered-three = ブロックは2色で塗り分けられるので、1点にちょうど3つは集まらない
variant-clause-checkered-ring = ブロックは2色で塗り分けられるので、マスの輪が境界線を奇数回またぐことはない
