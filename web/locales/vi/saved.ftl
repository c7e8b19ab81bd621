saved = Đã lưu
saved-none = Chưa có gì. Bài bạn làm sẽ tự lưu vào đây, ngay trên máy này.
saved-moves = { $moves } nước đi
saved-earlier = Bản cũ hơn
saved-more = Xem thêm (còn { $count })
saved-remove = Xóa khỏi danh sách
saved-removed = Đã xóa.
saved-put-back = Lấy lại

backup = Sao lưu
restore = Khôi phục
backup-help = Trình duyệt có thể tự xóa những gì lưu ở đây. Bản sao lưu là một tệp chứa bài làm của bạn ở mọi trang.
restored = { $games ->
        [0] Đã khôi phục. Mọi bài trong tệp đó đều đã có sẵn ở đây.
       *[other] Đã khôi phục thêm { $games } bài, bài nào nằm ở trang của bài đó.
    }

fault-storage-denied = Trình duyệt này không cho trang lưu dữ liệu. Bài của bạn sẽ mất khi đóng hoặc tải lại trang; muốn giữ, hãy giữ lại liên kết hoặc sao lưu.
fault-storage-full = Bộ nhớ trình duyệt đã đầy nên bài mới nhất của bạn chưa được lưu. Hãy xóa bớt bài đã lưu để có chỗ, hoặc sao lưu.
fault-storage-damaged = Có dữ liệu đã lưu bị hỏng hoặc do phiên bản mới hơn tạo ra. Dữ liệu đó vẫn được giữ nguyên.
fault-file-not-kept = Trình duyệt không lưu được tệp này, nên danh sách sẽ đóng nếu bạn tải lại trang.
fault-backup-foreign = Tệp này không phải bản sao lưu của Quay Lui. Chưa có gì bị thay đổi.
fault-backup-newer = Bản sao lưu này do phiên bản mới hơn tạo ra. Hãy tải lại trang rồi thử lại.
fault-backup-damaged = Bản sao lưu này bị cụt hoặc đã bị sửa. Chưa có gì bị thay đổi.
