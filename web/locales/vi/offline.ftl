## Offline use

offline-badge = Dùng được khi mất mạng
offline-ready = Dùng được khi mất mạng: toàn bộ trang đã được lưu trên máy này.
offline-preparing = Chưa dùng được khi mất mạng: trang đang được lưu về máy này.
offline-unavailable = Ở đây trang chỉ chạy khi kết nối được với máy chủ.
fault-outdated = Trang đã có phiên bản mới kể từ lúc bạn mở thẻ này. Hãy tải lại trang để tiếp tục.

## Browsers inside other apps

download-help-title = Không thấy tệp?
download-help = Trình duyệt bên trong các ứng dụng như Zalo, Facebook thường không lưu được tệp. Nếu chưa nhận được tệp, hãy chọn “Mở bằng trình duyệt” trong menu của ứng dụng, hoặc chép liên kết sang Chrome, rồi tải tệp ở đó.
download-help-copy = Chép liên kết của trang này
