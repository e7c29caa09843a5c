// Babel sees node_modules too, as it does in projects that support old browsers.
const babel = (targets) => ({
  test: /\.js$/,
  loader: 'babel-loader',
  options: { presets: [['@babel/preset-env', { targets }]] },
});

export default ({ targets }) => ({ entry: './main.js', module: { rules: targets ? [babel(targets)] : [] } });
