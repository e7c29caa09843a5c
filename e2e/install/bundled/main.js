import 'napoleon-solitaire';
