knapsack-name = Cái túi
knapsack-title = Bài toán cái túi
knapsack-pitch = Xếp đồ vào túi sao cho giá trị lớn nhất, bằng nhánh cận.
knapsack-goal = Túi chứa được { $capacity } kg. Mỗi thẻ ghi giá trị của một vật ở trên, trọng lượng ở dưới. Hãy xếp sao cho tổng giá trị lớn nhất: chạm vào một vật để lấy, chạm lần nữa để bỏ.
knapsack-summary = { $n } vật, sức chứa { $capacity }
knapsack-paste-help = Dán số vật và sức chứa, rồi mỗi dòng một vật: trọng lượng, giá trị. Hoặc ghi tên từng phần: weights = [2, 3], values = [5, 6], capacity = 4.
knapsack-weights = Trọng lượng
knapsack-values = Giá trị
knapsack-capacity = Sức chứa
knapsack-weight = Trọng lượng
knapsack-value = Giá trị
knapsack-order = Giá trị mỗi kg
knapsack-strategy =
    .plain = Không dùng cận
    .bound = Cận yếu
    .strong = Cận mạnh
knapsack-preset =
    .five = Năm vật
    .trap = Tham lam sai
    .twelve = Mười hai vật
    .large = 24 vật
knapsack-watch = Xem máy đi được đến đâu

knapsack-move = vật { $place }
knapsack-clash = Các vật nặng { $load } kg, quá sức chứa { $capacity } kg của túi.
knapsack-doomed = Vẫn vừa túi, nhưng không thể thành cách xếp tốt nhất.
knapsack-open = Túi còn chứa được { $room } kg, và vẫn có thể đạt giá trị lớn nhất.
knapsack-solved = Không cách xếp nào có giá trị lớn hơn { $worth }.
knapsack-hint = Hãy lấy vật { $place }.
    .why = Vật này thuộc một cách xếp tốt nhất.

knapsack-start = { $strategy ->
        [strong] Xét theo giá trị mỗi kg giảm dần: thử lấy trước, thử bỏ sau.
       *[other] Xét từ vật đầu đến vật cuối: thử lấy trước, thử bỏ sau.
    }
    .why = { $strategy ->
        [bound] Cận là giá trị hiện có cộng giá trị của mọi vật còn lại.
        [strong] Để tính cận, lấp đầy túi bằng các vật còn lại, vật cuối lấy một phần, rồi làm tròn xuống.
       *[plain] Kỷ lục là giá trị lớn nhất đã tìm được.
    }
    .rule = Vật không vừa túi thì không được lấy.{ $strategy ->
        [plain] {""}
       *[other] {" "}Nhánh nào có cận không lớn hơn kỷ lục thì bị cắt.
    } Xét xong vật cuối, nếu phá kỷ lục thì đó là một lời giải.
knapsack-placed = { $verb ->
        [take] Lấy vật { $place }.
       *[skip] Bỏ qua vật { $place }.
    }
    .why = Túi có giá trị { $worth }, còn chứa được { $room } kg.{ $strategy ->
        [plain] {""}
       *[other] {" "}{ $record ->
            [some] Cận vẫn lớn hơn kỷ lục.
           *[none] Chưa có kỷ lục để so.
        }
    }
knapsack-rejected = Nhánh lấy vật { $place } bị loại.
    .why = Vật này nặng { $weight } kg, mà túi chỉ còn chứa được { $room } kg.
knapsack-cut = { $verb ->
        [take] Cắt nhánh lấy vật { $place }.
       *[skip] Cắt nhánh bỏ qua vật { $place }.
    }
    .why = Không phạm luật, nhưng nhiều nhất chỉ đạt { $bound }, không hơn kỷ lục { $best }.
knapsack-undone = { $verb ->
        [take] Quay lui: bỏ vật { $place } ra.
       *[skip] Quay lui khỏi nhánh bỏ qua vật { $place }.
    }
    .why = { $after ->
        [solution] Nhánh đó đã duyệt xong; kỷ lục vẫn được giữ.
       *[dead-end] Máy không tìm được kỷ lục mới trong nhánh đó.
    }
knapsack-solution = Kỷ lục mới: { $worth }.
    .why = Máy vẫn tìm tiếp, vì có thể còn cách xếp tốt hơn.
knapsack-finished = { $givens ->
        [0] Xong: giá trị lớn nhất là { $worth }.
       *[other] Xong: với các vật bạn đã lấy, giá trị lớn nhất là { $worth }.
    }
    .why = Không còn nhánh nào có thể phá kỷ lục này.

knapsack-choice = { $verb ->
        [take] lấy
       *[skip] bỏ
    } vật { $place }
knapsack-size = n vật đầu tiên
knapsack-bound = 2ⁿ
knapsack-bug-pessimistic-bound = Cận bi quan
    .what = Cận bị tính thấp: cận yếu chỉ cộng vật đắt nhất còn lại, còn cận mạnh quên phần lẻ của vật cuối.
    .start = Cận này có thể nhỏ hơn giá trị tốt nhất trong nhánh.
    .cut = Cận là { $bound }, kỷ lục là { $best }. Nhưng cận này quá thấp, nên có thể vừa mất một cách xếp tốt hơn.

input-role-capacity = sức chứa
input-role-weights = các trọng lượng
input-role-values = các giá trị
input-role-pairs = trọng lượng rồi giá trị của từng vật
fault-input-pairs = Mỗi vật cần hai số là trọng lượng và giá trị, nhưng các dòng này có { $found } số.
fault-unpaired = Có { $weights } trọng lượng và { $values } giá trị. Mỗi vật cần đúng một trọng lượng và một giá trị.
